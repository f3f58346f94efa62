import type { Rule } from "../../diagnostics/rule.ts";

export const schema: Rule = {
  id: "project.rule.schema",
  severity: "error",
  docs: {
    summary: "Every `///@` tag of the scripts and of the engine can be used.",
    why:
      "Tags decide where each property is stored, so one that is left out would move the others. No prototype or map is written until it is mended.",
    bad: { "Scripts/Axe.fos": "///@ Property Item Common int33 Edge\n" },
    good: { "Scripts/Axe.fos": "///@ Property Item Common int32 Edge\n" },
  },
};
