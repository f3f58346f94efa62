// The baked sprite that the client loads.
//
//   sprite = u8 43, u8 2, u16 frames, u16 ms, u8 directions, frame…, u8 43
//   frame  = u8 1, u16 earlier
//          | u8 0, i16 offset x y, u16 size w h, i16 next x y, RGBA, mesh
import type { Core } from "../core/core.ts";
import { type InputError, overLimit } from "../diagnostics/input_error.ts";
import { LIMITS } from "../limits.ts";
import { imageError } from "./rule_ids.ts";
import { isShared, type Sheet } from "./sheet.ts";
import { isTooFast, timingOf } from "./timing.ts";

export const CONTAINER_MAGIC = 43;
export const CONTAINER_VERSION = 2;
export const U16_MAX = 0xffff;
const HEADER_BYTES = 7, SHARED_BYTES = 3, FRAME_HEADER_BYTES = 13;
/** The record of a frame that is drawn as a whole rectangle. */
const QUAD_MESH = Uint8Array.of(0);

function unfit(message: string): InputError {
  return imageError("runtime-container", message);
}

/**
 * The bytes that a sheet takes, found without decoding it.
 *
 * @throws {InputError} If a container cannot hold it, or it is past a limit.
 */
export function containerSize({ directions }: Sheet): number {
  const frameCount = directions[0]?.frames.length ?? 0;
  if (frameCount === 0) throw unfit("The sprite has no frames");
  if (frameCount > U16_MAX) {
    throw overLimit("The sprite", frameCount, U16_MAX, "frames");
  }
  let size = HEADER_BYTES + 1;
  for (const direction of directions) {
    for (const frame of direction.frames) {
      if (isShared(frame)) {
        size += SHARED_BYTES;
        continue;
      }
      const { width, height } = frame, pixels = width * height;
      if (pixels > LIMITS.framePixels) {
        const subject = `A ${width}x${height} frame`;
        throw overLimit(subject, pixels, LIMITS.framePixels, "pixels");
      }
      if (pixels === 0 || !fitsU16(width) || !fitsU16(height)) {
        throw unfit(`A frame is ${width}x${height}; a side must be 1 to 65535`);
      }
      const { offsetX, offsetY } = frame.offsets ?? direction;
      requireShort("An offset", offsetX, offsetY);
      requireShort("A frame's motion", frame.nextX, frame.nextY);
      size += FRAME_HEADER_BYTES + pixels * 4 +
        (frame.mesh ?? QUAD_MESH).length;
    }
  }
  if (size > LIMITS.spriteBytes) {
    throw overLimit("The baked sprite", size, LIMITS.spriteBytes, "bytes");
  }
  return size;
}

function fitsU16(value: number): boolean {
  return (value & U16_MAX) === value;
}

export const I16_HINT = "Use a value from -32768 to 32767";

export function fitsI16(value: number): boolean {
  return value << 16 >> 16 === value;
}

function requireShort(subject: string, x: number, y: number): void {
  if (!fitsI16(x) || !fitsI16(y)) {
    throw unfit(`${subject} of ${x} ${y} does not fit 16 bits`);
  }
}

/** Why a container cannot hold the sheet's time, or the client play it. */
export function findTimingFault(
  sheet: Sheet,
): { message: string; hint: string } | undefined {
  const timing = timingOf(sheet), { durationMs, frameCount } = timing;
  if (!fitsU16(durationMs)) {
    return {
      message:
        `The animation lasts ${durationMs} ms; it must be 0 to ${U16_MAX}`,
      hint: `Use a ${
        durationMs < 0 ? "positive" : "higher"
      } fps, or 0 for a still`,
    };
  }
  if (isTooFast(timing)) {
    return {
      message:
        `${frameCount} frames in ${durationMs} ms is under 1 ms a frame, which crashes the client`,
      hint: "Use a lower fps, or 0 for a still",
    };
  }
  return undefined;
}

/**
 * Decodes a sheet into a container. The result is a view of the core, valid
 * until it next allocates.
 *
 * @throws {InputError} As `containerSize` does, or for damaged pixel data.
 */
export function writeContainer(core: Core, sheet: Sheet): Uint8Array {
  const size = containerSize(sheet);
  const start = core.allocate(size);
  let at = start;
  const u8 = (value: number) => core.bytes[at++] = value;
  const u16 = (value: number) =>
    core.view.setUint16((at += 2) - 2, value, true);
  u8(CONTAINER_MAGIC);
  u8(CONTAINER_VERSION);
  u16(sheet.directions[0].frames.length);
  u16(sheet.durationMs);
  u8(sheet.directions.length);
  for (const direction of sheet.directions) {
    for (const frame of direction.frames) {
      u8(Number(isShared(frame)));
      if (isShared(frame)) {
        u16(frame.sharedWith);
        continue;
      }
      const { width, height, nextX, nextY, mesh = QUAD_MESH } = frame;
      const { offsetX, offsetY } = frame.offsets ?? direction;
      [offsetX, offsetY, width, height, nextX, nextY].forEach(u16);
      core.scoped(() => frame.paint(core, at));
      at += width * height * 4;
      for (const byte of mesh) u8(byte);
    }
  }
  u8(CONTAINER_MAGIC);
  return core.bytes.subarray(start, start + size);
}
