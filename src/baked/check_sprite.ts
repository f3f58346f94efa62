import type { Finding, Findings } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { imageRule } from "../sprites/rule_ids.ts";
import { isTooFast, timingOf } from "../sprites/timing.ts";
import { readSprite, type ReadSpriteOptions, type Sprite } from "./sprite.ts";

/** Reads a baked sprite, and reports what would stop the client loading or playing it. */
export function checkBakedSprite(
  bytes: Uint8Array,
  findings: Findings,
  { directionCount, ...place }: ReadSpriteOptions & Omit<Finding, "message">,
): Sprite | undefined {
  try {
    const sprite = readSprite(bytes, { directionCount });
    const timing = timingOf(sprite);
    if (isTooFast(timing)) {
      const message =
        `The client divides by zero: ${timing.frameCount} frames share ${timing.durationMs} ms`;
      findings.report(imageRule("playback-timing"), { ...place, message });
    }
    return sprite;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = error;
    findings.report(imageRule("runtime-container"), { ...place, message });
    return undefined;
  }
}
