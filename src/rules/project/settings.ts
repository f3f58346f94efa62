import type { Rule } from "../../diagnostics/rule.ts";
import { onePack } from "../examples.ts";

export const settings: Rule = {
  id: "project.rule.settings",
  severity: "error",
  docs: {
    summary:
      "The `.fomain` can be used, and the inputs that it lists can be read.",
    why:
      "Without its packs, or with a damaged archive or an unreadable file among their inputs, a project has no right bake. Nor has it with a near miss of `[ResourcePack]`, of one of its keys or of a baker's name, so the last outputs are kept. Any other unknown key of a pack is a warning, and so are prototypes or maps that `Baking.ProtoFileExtensions` leaves out.",
    bad: onePack("InputDirs = Art", "Bakers = Image"),
    good: onePack("Name = Art", "InputDirs = Art", "Bakers = Image"),
  },
};
