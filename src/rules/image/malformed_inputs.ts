import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { tga } from "./examples.ts";

export const malformedInputs: Rule = {
  ...imageRule("malformed-inputs"),
  docs: {
    summary:
      "An image decodes whole: its signature, checksums, counts, offsets and runs agree with its bytes.",
    why:
      "The engine reads past the end of some damaged files, and bakes noise or crashes. Nothing is written for such a file.",
    bad: tga({ width: 2 }),
    good: tga(),
  },
};
