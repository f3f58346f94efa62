// Reads a baked sprite, refusing what the client refuses. Needs neither the
// WASM core nor Deno, so that a browser can run it.
import { InputError, malformed } from "../diagnostics/input_error.ts";
import { count } from "../diagnostics/wording.ts";
import { CONTAINER_MAGIC, CONTAINER_VERSION } from "../sprites/container.ts";
import { imageError } from "../sprites/rule_ids.ts";
import { ByteReader } from "../syntax/byte_reader.ts";
import { faultAt, requireEnd } from "./faults.ts";
import { readMesh, type SpriteMesh } from "./sprite_mesh.ts";

/** Of the container that newer engines write, which is not read here. */
export const LATER_VERSION = 3;
const MAP_DIRECTION_COUNTS = [6, 8];

/** One picture of a sprite. A shared frame has the fields of the one it repeats. */
export interface SpriteFrame {
  offsetX: number;
  offsetY: number;
  width: number;
  height: number;
  /** How far the sprite moves on reaching this frame. */
  nextX: number;
  nextY: number;
  /** Top row first, with straight alpha. A view of the bytes that were read. */
  rgba: Uint8Array;
  /** The earlier frame of its direction that this one repeats. */
  sharedWith?: number;
  /** Absent for a frame that is drawn as a whole rectangle. */
  mesh?: SpriteMesh;
}

/** A sprite as the client holds it. */
export interface Sprite {
  /** Of one run through the frames; 0 for a sprite that never plays. */
  durationMs: number;
  /** One or all, each with the same count of frames. */
  directions: { frames: SpriteFrame[] }[];
}

export interface ReadSpriteOptions {
  /** 6 on hexagonal maps, 8 on square ones. By default either is accepted. */
  directionCount?: number;
}

/**
 * Reads a baked sprite, whoever wrote it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const header = [43, 2, 1, 0, 100, 0, 1];
 * const frame = [0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 255, 0, 0, 255, 0];
 * const sprite = readSprite(Uint8Array.of(...header, ...frame, 43));
 * assert.deepEqual([...sprite.directions[0].frames[0].rgba], [255, 0, 0, 255]);
 * ```
 *
 * @throws {InputError} If the client would refuse it.
 */
export function readSprite(
  bytes: Uint8Array,
  { directionCount }: ReadSpriteOptions = {},
): Sprite {
  const allowed = directionCount ? [directionCount] : MAP_DIRECTION_COUNTS;
  try {
    return readContainer(new ByteReader(bytes), [1, ...allowed]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw imageError("runtime-container", error.message);
  }
}

/**
 * Tells a baked sprite, even a damaged one, from a source image: it keeps its
 * source's extension. No source format has two of its three fixed bytes.
 */
export function looksBaked(bytes: Uint8Array): boolean {
  const marks = [
    bytes[0] === CONTAINER_MAGIC,
    bytes[1] === CONTAINER_VERSION || bytes[1] === LATER_VERSION,
    bytes.at(-1) === CONTAINER_MAGIC,
  ];
  return marks.filter(Boolean).length >= 2;
}

function readContainer(reader: ByteReader, directionCounts: number[]): Sprite {
  readMagic(reader, "first");
  const version = reader.u8();
  if (version !== CONTAINER_VERSION) {
    throw faultAt(1, `The version is ${version}, not ${CONTAINER_VERSION}`);
  }
  const frameCount = reader.u16();
  if (frameCount === 0) throw faultAt(2, "The sprite has no frames");
  const durationMs = reader.u16();
  const directionCount = reader.u8();
  if (!directionCounts.includes(directionCount)) {
    const found = count(directionCount, "direction");
    const due = directionCounts.join(" or ");
    throw faultAt(6, `The sprite has ${found}, not ${due}`);
  }

  const directions = Array.from({ length: directionCount }, (_, direction) => {
    const frames: SpriteFrame[] = [];
    try {
      while (frames.length < frameCount) frames.push(readFrame(reader, frames));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const frame = `frame ${frames.length} of direction ${direction}`;
      throw malformed(`${error.message}, in ${frame}`);
    }
    return { frames };
  });
  readMagic(reader, "last");
  requireEnd(reader);
  return { durationMs, directions };
}

function readMagic(reader: ByteReader, which: "first" | "last"): void {
  const magic = reader.u8();
  if (magic === CONTAINER_MAGIC) return;
  const message = `The ${which} marker is ${magic}, not ${CONTAINER_MAGIC}`;
  throw faultAt(reader.offset - 1, message);
}

function readFrame(reader: ByteReader, earlier: SpriteFrame[]): SpriteFrame {
  const start = reader.offset;
  const flag = reader.u8();
  if (flag > 1) throw faultAt(start, `The shared flag is ${flag}, not 0 or 1`);
  if (flag === 1) {
    const sharedWith = reader.u16();
    if (sharedWith >= earlier.length) {
      const message = `The shared frame ${sharedWith} is not an earlier one`;
      throw faultAt(start + 1, message);
    }
    return { ...earlier[sharedWith], sharedWith };
  }
  const offsetX = reader.i16(), offsetY = reader.i16();
  const width = reader.u16(), height = reader.u16();
  if (width === 0 || height === 0) {
    throw faultAt(start + 5, `The size ${width}x${height} has no area`);
  }
  const nextX = reader.i16(), nextY = reader.i16();
  const rgba = reader.take(width * height * 4);
  const frame = { offsetX, offsetY, width, height, nextX, nextY, rgba };
  const mesh = readMesh(reader, frame);
  return mesh ? { ...frame, mesh } : frame;
}
