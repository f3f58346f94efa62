import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { lamp } from "./examples.ts";

export const fofrmDirections: Rule = {
  ...imageRule("fofrm-directions"),
  docs: {
    summary:
      "A FOFRM has one direction or all of the map's, each with as many frames as direction 0.",
    why:
      "A baked sprite has one frame count for all directions. The engine refuses a partial set, or silently keeps direction 0 alone.",
    bad: lamp("[dir_0]", "frm = coin.png", "[dir_1]", "frm = coin.png"),
    good: lamp(...[0, 1, 2, 3, 4, 5].map((n) => `[dir_${n}]\nfrm = coin.png`)),
  },
};
