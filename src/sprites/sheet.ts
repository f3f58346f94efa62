// What every importer gives: a sprite whose pixels are not decoded yet. Sizes
// come first, so that limits hold before any allocation, and pixels are then
// decoded straight into their place in the output.
import type { Core } from "../core/core.ts";
import { malformed } from "../diagnostics/input_error.ts";
import type { ByteReader } from "../syntax/byte_reader.ts";

export interface Picture {
  width: number;
  height: number;
  /**
   * Writes `width * height` RGBA pixels at `target`, top row first, and may
   * scribble on the 64 bytes after them. What it allocates is freed for it.
   *
   * @throws {InputError} If the pixel data is damaged.
   */
  paint(core: Core, target: number): void;
}

export interface Frame extends Picture {
  /** How far the sprite moves on reaching this frame. */
  nextX: number;
  nextY: number;
  /** Overrides its direction's offsets. Like `mesh`, only `encodeSprite` sets this. */
  offsets?: Omit<Direction, "frames">;
  /** The container's record of its outline. */
  mesh?: Uint8Array;
}

/** A frame that repeats an earlier one of its direction. */
export interface SharedFrame {
  sharedWith: number;
}

export interface Direction {
  offsetX: number;
  offsetY: number;
  frames: (Frame | SharedFrame)[];
}

export interface Sheet {
  /** Of one run through the frames; 0 for a sheet that never plays. */
  durationMs: number;
  /** One or all, each with the same count of frames. */
  directions: Direction[];
}

/** A source image, and what its importer may ask about its surroundings. */
export interface ImageSource {
  /** Its resource path. */
  path: string;
  bytes: Uint8Array;
  /** What follows `$` in a FOFRM's reference to it. */
  options: string;
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  /** Another file of the pack, such as a palette. */
  read(path: string): Uint8Array | undefined;
  /**
   * Tells that the engine gets this file wrong, and how. The first call counts;
   * it may come while painting.
   */
  misread(message: string, hint?: string): void;
}

/** @throws {InputError} If the file is not a whole one of its format. */
export type Importer = (source: ImageSource) => Sheet;

/** The time of a frame in formats that have no time of their own. */
export const FRAME_MS = 100;

export function isShared(frame: Frame | SharedFrame): frame is SharedFrame {
  return "sharedWith" in frame;
}

/** A sheet of one frame. */
export function still({ width, height, paint }: Picture): Sheet {
  return oneDirection([{ width, height, nextX: 0, nextY: 0, paint }], FRAME_MS);
}

export function oneDirection(frames: Frame[], durationMs: number): Sheet {
  return { durationMs, directions: [{ offsetX: 0, offsetY: 0, frames }] };
}

/** For each direction of the map, the eighth of a turn that is nearest to it. */
export function shownFacings({ directionCount }: ImageSource): number[] {
  return directionCount === 8 ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 1, 2, 4, 5, 6];
}

/** The motion that puts a frame's hot spot where its bottom centre would be. */
export function nextOf(
  { width, height }: Omit<Picture, "paint">,
  hotX: number,
  hotY: number,
): Pick<Frame, "nextX" | "nextY"> {
  return { nextX: (width >> 1) - hotX, nextY: height - hotY };
}

/** Reads a 32-bit count of `noun`s, which must be positive. */
export function readCount(reader: ByteReader, noun: string): number {
  const { offset } = reader, count = reader.i32();
  if (count > 0) return count;
  throw malformed(`The ${noun} count at offset ${offset} is ${count}`);
}
