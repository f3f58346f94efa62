import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { lamp } from "./examples.ts";

export const fofrmReference: Rule = {
  ...imageRule("fofrm-reference"),
  docs: {
    summary:
      "Each reference of a FOFRM is there, names an image of the pack, and does not lead back to it.",
    why:
      "The engine's baker fails on an image that it cannot find or load, and crashes on a cycle. References count from the FOFRM's folder, and letter case matters.",
    bad: lamp("frm = Coin.png"),
    good: lamp("frm = coin.png"),
  },
};
