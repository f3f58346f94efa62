/// <reference lib="dom" />
// The pictures that are made from frames.
import type { SpriteFrame } from "../../../baked/sprite.ts";
import { type Box, boxAround } from "../../geometry.ts";
import type { Pose } from "../../playback.ts";
import { hasSameColour } from "../../sprite_changes.ts";

const MARK = [255, 0, 170];
const MASK_STRENGTH = 0.6;
/** The alpha of the pixels that a difference leaves alone. */
const FADED = 120;
/** Two frames that lie far apart would need a picture that no browser has room for. */
const MOST_PIXELS = 8192 * 8192;

export function imageOf({ rgba, width, height }: SpriteFrame): ImageData {
  return new ImageData(new Uint8ClampedArray(rgba), width, height);
}

/** The frame, with the pixels that take a click tinted. */
export function maskedImageOf(frame: SpriteFrame, hitValue: number): ImageData {
  const image = imageOf(frame), { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] <= hitValue) continue;
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] += (MARK[channel] - data[at + channel]) *
        MASK_STRENGTH;
    }
    data[at + 3] = 255;
  }
  return image;
}

export interface Difference extends Box {
  image: ImageData;
  /** Of the pixels that differ. */
  count: number;
}

/** Marks the pixels of the screen that two poses, or one and none, draw differently. */
export function differenceOf(
  poses: (Pose | undefined)[],
): Difference | undefined {
  const present = poses.filter((pose) => pose !== undefined);
  const box = boxAround(present);
  if (present.length === 0 || box.width * box.height > MOST_PIXELS) return;
  const [a, b] = [poses[0], poses[1]].map((pose) => spread(pose, box));
  const image = new ImageData(box.width, box.height), { data } = image;
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = b[at + 3];
    if (a[at + 3] !== alpha || (alpha > 0 && !hasSameColour(a, at, b, at))) {
      data.set(MARK, at);
      data[at + 3] = 255;
      count++;
    } else if (alpha > 0) {
      // Towards mid grey, which shows on every ground.
      data.fill(64 + (b[at] + b[at + 1] + b[at + 2]) / 6, at, at + 3);
      data[at + 3] = FADED;
    }
  }
  return { ...box, image, count };
}

/** A pose's pixels, in their place in a larger box. */
function spread(pose: Pose | undefined, box: Box): Uint8Array {
  const pixels = new Uint8Array(box.width * box.height * 4);
  for (let row = 0; pose && row < pose.height; row++) {
    const from = row * pose.width * 4;
    const to = ((pose.y - box.y + row) * box.width + pose.x - box.x) * 4;
    pixels.set(pose.frame.rgba.subarray(from, from + pose.width * 4), to);
  }
  return pixels;
}
