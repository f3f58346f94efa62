import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { tga } from "./examples.ts";

export const runtimeContainer: Rule = {
  ...imageRule("runtime-container"),
  docs: {
    summary:
      "A baked sprite has both markers, frames with area, one direction or all, and valid shared frames and meshes.",
    why:
      "The client refuses any other when it first draws it. A source breaks this rule if it has no frames, or a size or offset that a container cannot hold; `verify` checks baked files.",
    bad: tga({ width: 0 }),
    good: tga(),
  },
};
