import type { Finding, Findings } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { frameMsOf, plays } from "../sprites/timing.ts";
import {
  readSprite,
  type ReadSpriteOptions,
  RUNTIME_CONTAINER,
  type Sprite,
} from "./sprite.ts";

const CONTAINER = { id: RUNTIME_CONTAINER, severity: "error" } as const;
const TIMING = {
  id: "image-format.validation.playback-timing",
  severity: "error",
} as const;

/** Reads a baked sprite, and reports what would stop the client loading or playing it. */
export function checkBakedSprite(
  bytes: Uint8Array,
  findings: Findings,
  { directionCount, ...place }: ReadSpriteOptions & Omit<Finding, "message">,
): Sprite | undefined {
  try {
    const sprite = readSprite(bytes, { directionCount });
    const { durationMs, directions: [{ frames }] } = sprite;
    const timing = { durationMs, frameCount: frames.length };
    if (plays(timing) && frameMsOf(timing) === 0) {
      const message =
        `The client divides by zero: ${frames.length} frames share ${durationMs} ms`;
      findings.report(TIMING, { ...place, message });
    }
    return sprite;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.report(CONTAINER, { ...place, message: error.message });
    return undefined;
  }
}
