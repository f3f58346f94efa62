// How two versions of a sprite differ.
import type { Sprite, SpriteFrame } from "../baked/sprite.ts";
import { timingOf } from "../sprites/timing.ts";
import type { Aspect } from "./change.ts";
import { cadenceOf } from "./playback.ts";

// deno-fmt-ignore
const ASPECTS: Aspect[] = [
  "size", "alpha", "colour", "frames", "directions", "cadence", "offsets", "hit mask",
];

/**
 * Frames are compared with those of the same number and direction, and their
 * pixels only where the size is the same.
 */
export function aspectsOf(
  before: Sprite,
  after: Sprite,
  { hitValue }: { hitValue: number },
): Aspect[] {
  const found = new Set<Aspect>();
  const old = timingOf(before), now = timingOf(after);
  if (old.frameCount !== now.frameCount) found.add("frames");
  if (cadenceOf(old) !== cadenceOf(now)) found.add("cadence");
  if (before.directions.length !== after.directions.length) {
    found.add("directions");
  }
  before.directions.forEach(({ frames }, direction) => {
    frames.forEach((frame, index) => {
      const other = after.directions[direction]?.frames[index];
      if (other) compareFrames(frame, other, hitValue, found);
    });
  });
  return ASPECTS.filter((aspect) => found.has(aspect));
}

function compareFrames(
  a: SpriteFrame,
  b: SpriteFrame,
  hitValue: number,
  found: Set<Aspect>,
): void {
  const differs = (...fields: (keyof SpriteFrame)[]) =>
    fields.some((field) => a[field] !== b[field]);
  if (differs("offsetX", "offsetY", "nextX", "nextY")) found.add("offsets");
  if (differs("width", "height")) return void found.add("size");
  let alpha = false, colour = false, mask = false;
  for (let at = 0; at < a.rgba.length; at += 4) {
    const old = a.rgba[at + 3], now = b.rgba[at + 3];
    alpha ||= old !== now;
    mask ||= old > hitValue !== now > hitValue;
    colour ||= old > 0 && now > 0 && !hasSameColour(a.rgba, at, b.rgba, at);
  }
  if (alpha) found.add("alpha");
  if (colour) found.add("colour");
  if (mask) found.add("hit mask");
}

/** Of the pixels that start at these bytes. */
export function hasSameColour(
  a: Uint8Array,
  atA: number,
  b: Uint8Array,
  atB: number,
): boolean {
  return a[atA] === b[atB] && a[atA + 1] === b[atB + 1] &&
    a[atA + 2] === b[atB + 2];
}
