import { readSprite, type Sprite, type SpriteFrame } from "../baked/sprite.ts";
import { MeshKind, type SpriteMesh } from "../baked/sprite_mesh.ts";
import { withScratch } from "../core/core.ts";
import { count } from "../diagnostics/wording.ts";
import { containerSize, findTimingFault, writeContainer } from "./container.ts";
import { imageError } from "./rule_ids.ts";
import type { Frame, SharedFrame } from "./sheet.ts";

/**
 * Writes a sprite as the container that the client loads.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const place = { offsetX: 0, offsetY: 0, nextX: 0, nextY: 0 };
 * const red = { ...place, width: 1, height: 1, rgba: Uint8Array.of(255, 0, 0, 255) };
 * const bytes = encodeSprite({ durationMs: 100, directions: [{ frames: [red] }] });
 * assert.equal(bytes.length, 26);
 * ```
 *
 * @throws {InputError} With the id of the rule broken, if the client could not
 * load or play it.
 */
export function encodeSprite({ durationMs, directions }: Sprite): Uint8Array {
  const length = directions[0]?.frames.length;
  const sheet = {
    durationMs,
    directions: directions.map(({ frames }, direction) => {
      if (frames.length !== length) {
        const found = count(frames.length, "frame");
        throw imageError(
          "runtime-container",
          `Direction ${direction} has ${found}; direction 0 has ${length}`,
        );
      }
      const stored = frames.map((frame, index) =>
        toStored(frame, `Frame ${index} of direction ${direction}`)
      );
      return { offsetX: 0, offsetY: 0, frames: stored };
    }),
  };
  containerSize(sheet);
  const fault = findTimingFault(sheet);
  if (fault) throw imageError("playback-timing", fault.message);
  const bytes = withScratch((core) => writeContainer(core, sheet).slice());
  // The reader has the client's guards: directions, shared frames and meshes.
  readSprite(bytes);
  return bytes;
}

function toStored(frame: SpriteFrame, name: string): Frame | SharedFrame {
  const { width, height, nextX, nextY, rgba, sharedWith, mesh } = frame;
  if (sharedWith !== undefined) {
    return { sharedWith: fitted(sharedWith, Uint16Array) };
  }
  if (rgba.length !== width * height * 4) {
    const size = `${width}x${height}`, due = width * height * 4;
    const message =
      `${name} is ${size} and has ${rgba.length} bytes, not ${due}`;
    throw imageError("rgba-payload", message);
  }
  return {
    width,
    height,
    nextX,
    nextY,
    offsets: frame,
    mesh: mesh && meshRecord(mesh),
    paint: (core, target) => core.bytes.set(rgba, target),
  };
}

/** `src/baked/sprite_mesh.ts` has the layout. */
function meshRecord(mesh: SpriteMesh): Uint8Array {
  if (mesh.kind === "empty") return Uint8Array.of(MeshKind.Empty);
  const { vertices, indices } = mesh, bytes: number[] = [MeshKind.Triangles];
  const put = (values: number[], type: IntegerType) => {
    for (const value of values) {
      for (let byte = 0; byte < type.BYTES_PER_ELEMENT; byte++) {
        bytes.push(fitted(value, type) >> byte * 8);
      }
    }
  };
  put([vertices.length], Uint16Array);
  put([indices.length], Int32Array);
  put([mesh.sourceWidth, mesh.sourceHeight], Uint16Array);
  put([mesh.sourceX, mesh.sourceY], Int32Array);
  put([...vertices.flat(), ...indices], Uint16Array);
  return Uint8Array.from(bytes);
}

type IntegerType = typeof Uint16Array | typeof Int32Array;

function fitted(value: number, type: IntegerType): number {
  if (type.of(value)[0] === value) return value;
  const bits = type.BYTES_PER_ELEMENT * 8;
  throw imageError("runtime-container", `${value} does not fit ${bits} bits`);
}
