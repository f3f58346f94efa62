import type { Findings } from "../../diagnostics/findings.ts";
import type { Rule } from "../../diagnostics/rule.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { Pack } from "../../project/pack.ts";
import { onePack } from "../examples.ts";

export const absentInput: Rule = {
  id: "project.rule.absent-input",
  severity: "warning",
  docs: {
    summary: "Every folder and archive that a pack lists exists.",
    why:
      "Names that only the absent input could supply are counted as not checked. To `bake` it is an error, and the pack is not written.",
    bad: onePack(
      "Name = Art",
      "InputDirs = Art",
      "InputFiles = more.zip",
      "Bakers = Image",
    ),
    good: onePack("Name = Art", "InputDirs = Art", "Bakers = Image"),
  },
};

/** @param isNeeded Whether a bake rests on this pack's files. */
export function checkAbsentInputs(
  pack: Pack,
  isNeeded: boolean,
  findings: Findings,
): void {
  for (const { kind, path, span } of pack.absent) {
    findings.report(absentInput, {
      at: span,
      message: `The ${kind} ${quote(path)} of the pack ${pack.name} is absent`,
      unbakeable: isNeeded,
    });
  }
}
