import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { tga } from "./examples.ts";

export const tgaSubset: Rule = {
  ...imageRule("tga-subset"),
  docs: {
    summary:
      "A TGA is of type 2 or 10, with 24 or 32 bits a pixel, no id or colour map, and its origin at the bottom left.",
    why:
      "The engine refuses other types and depths, bakes an id as pixels, and shows another origin mirrored. `check --fix` rewrites the file with the same pixels.",
    bad: tga({ descriptor: 0x20 }),
    good: tga(),
  },
};
