import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { lamp, spr } from "./examples.ts";

export const fofrmNestedShared: Rule = {
  ...imageRule("fofrm-nested-shared"),
  docs: {
    summary: "No image that a FOFRM uses repeats a frame by reference.",
    why:
      "An SPR sequence that lists a frame twice holds its pixels once, and the engine cannot copy such a frame into a FOFRM.",
    bad: { ...lamp("frm = lamp.spr"), ...spr(0, 0) },
    good: { ...lamp("frm = lamp.spr"), ...spr(0) },
  },
};
