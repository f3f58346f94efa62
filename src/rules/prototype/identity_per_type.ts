import type { ReportFinding } from "../../diagnostics/findings.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { Prototype } from "../../prototypes/prototype.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";

export const identityPerType: ContentRule = {
  id: "prototype-format.rule.identity-per-type",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "An id, the `$Name` or else the file's stem, is used once for each type.",
    why:
      "The engine refuses the pack. Ids are compared after migration rules, so a former name collides with the current one.",
    bad: axe("$Name = knife"),
    good: axe("$Name = hatchet"),
  },
  prototype(prototype, { report }) {
    if (prototype.type.name !== "Map") checkIdentity(prototype, report);
  },
};

export function checkIdentity(
  prototype: Prototype,
  report: ReportFinding,
): void {
  const { duplicateOf, name, nameEntry, type } = prototype;
  if (duplicateOf === undefined) return;
  const former = [prototype, duplicateOf].map(({ writtenName }) => writtenName)
    .find((written) => written !== name);
  const cause = former === undefined
    ? ""
    : `: a MigrationRule renames ${quote(former)} to it`;
  report({
    at: prototype.nameSpan,
    message: `${type.name} ${quote(name)} is already declared${cause}`,
    hint: nameEntry
      ? "Give it another $Name"
      : "Give it a $Name; without one it takes the file's stem",
    notes: [{ at: duplicateOf.nameSpan, message: "First declared here" }],
    unbakeable: true,
  });
}
