// Which frame of a sprite the client shows, and where.
import type { Sprite, SpriteFrame } from "../baked/sprite.ts";
import { frameMsOf, plays, type Timing } from "../sprites/timing.ts";
import type { Box, Point } from "./geometry.ts";

/** A frame, and its box around the centre of the cell that the sprite is on. */
export interface Pose extends Box {
  frame: SpriteFrame;
  /** How far the frames up to this one have moved the sprite. */
  travel: Point;
}

/** How long each frame shows; 0 if the first stays. */
export function cadenceOf(timing: Timing): number {
  return plays(timing) ? frameMsOf(timing) : 0;
}

/** The frame that a looping sprite shows after this long. */
export function frameAt(timing: Timing, elapsedMs: number): number {
  const cadence = cadenceOf(timing);
  return cadence && Math.floor(elapsedMs / cadence) % timing.frameCount;
}

/** The frames of a direction. A sprite with only one shows it for all. */
export function framesOf(sprite: Sprite, direction: number): SpriteFrame[] {
  return (sprite.directions[direction] ?? sprite.directions[0]).frames;
}

/** @param moves Critters move by their frames' motion; items do not. */
export function posesOf(frames: SpriteFrame[], moves: boolean): Pose[] {
  let travel = { x: 0, y: 0 };
  return frames.map((frame) => {
    const { width, height, offsetX, offsetY, nextX, nextY } = frame;
    if (moves) travel = { x: travel.x + nextX, y: travel.y + nextY };
    const x = travel.x + offsetX - (width >> 1);
    const y = travel.y + offsetY - height;
    return { x, y, width, height, frame, travel };
  });
}
