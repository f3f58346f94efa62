import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { lamp } from "./examples.ts";

export const fofrmCount: Rule = {
  ...imageRule("fofrm-count"),
  docs: {
    summary: "A FOFRM's `count` is positive.",
    why:
      "It is the number of references that are read in each direction, and the engine refuses a sprite without frames.",
    bad: lamp("count = 0", "frm_0 = coin.png"),
    good: lamp("count = 1", "frm_0 = coin.png"),
  },
};
