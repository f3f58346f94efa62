import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { lamp } from "./examples.ts";

export const engineMisread: Rule = {
  ...imageRule("engine-misread"),
  docs: {
    summary:
      "The engine's own baker reads this valid image or archive rightly.",
    why:
      "It garbles or refuses some valid files, such as gray PNG, any ART, and compressed BAM. fobake bakes the right pixels, so the game differs by who baked it until the file is converted.",
    bad: lamp("\uFEFFfps = 5", "frm = coin.png"),
    good: lamp("fps = 5", "frm = coin.png"),
  },
};
