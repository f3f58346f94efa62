import type { Rule } from "../../diagnostics/rule.ts";
import { imageRule } from "../../sprites/rule_ids.ts";
import { lamp } from "./examples.ts";

export const playbackTiming: Rule = {
  ...imageRule("playback-timing"),
  docs: {
    summary:
      "An animation that plays has at least 1 ms for each frame, and lasts at most 65,535 ms.",
    why:
      "The client divides by the whole milliseconds of a frame, and crashes on 0. With `fps = 0` a sprite is a still.",
    bad: lamp(
      "fps = 2000",
      "count = 2",
      "frm_0 = coin.png",
      "frm_1 = crate.png",
    ),
    good: lamp(
      "fps = 20",
      "count = 2",
      "frm_0 = coin.png",
      "frm_1 = crate.png",
    ),
  },
};
