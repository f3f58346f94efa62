import type { Rule } from "../../diagnostics/rule.ts";
import { onePack } from "../examples.ts";

export const settings: Rule = {
  id: "project.rule.settings",
  severity: "error",
  docs: {
    summary:
      "The `.fomain` can be used, and the inputs that it lists can be read.",
    why:
      "Without its packs, or with a damaged archive or an unreadable file among their inputs, a project has no right bake.",
    bad: onePack("InputDirs = Art", "Bakers = Image"),
    good: onePack("Name = Art", "InputDirs = Art", "Bakers = Image"),
  },
};
