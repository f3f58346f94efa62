import type { ObjectIdRule } from "../object_id_rule.ts";
import { project } from "./examples.ts";

export const overlayEntry: ObjectIdRule = {
  id: "object-id.rule.overlay-entry",
  severity: "warning",
  docs: {
    summary:
      "The overlays of a project's ini are numbered from 1 without a gap, and each is `name|path`.",
    why:
      "The compiler stops reading at the first gap or entry without a bar, and silently loses the rest.",
    bad: project("Overlay1=Game|.", "Overlay3=Late|Late"),
    good: project("Overlay1=Game|."),
  },
  project({ layout: { lost } }, { report }) {
    if (lost === undefined) return;
    const { number, stoppedAt, span: at } = lost;
    const [cause, hint] = number === stoppedAt
      ? ["it has no |", `Write Overlay${number}=name|path`]
      : [
        `there is no Overlay${stoppedAt}`,
        "Number the overlays without a gap",
      ];
    report({
      at,
      message:
        `Overlay${number} and all after it are not read, because ${cause}`,
      hint,
    });
  },
};
