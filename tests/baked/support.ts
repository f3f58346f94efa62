// Baked sprites written by hand, and the engine's bake of the example.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { Sprite, SpriteFrame } from "../../src/baked/sprite.ts";
import type { TriangleMesh } from "../../src/baked/sprite_mesh.ts";
import { ROOT } from "../support/projects.ts";

export const ENGINE_BAKE = join(ROOT, "tests/cases/outpost-baked");

export function engineFile(path: string): Uint8Array {
  return Deno.readFileSync(join(ENGINE_BAKE, path));
}

export function frameOf(fields: Partial<SpriteFrame> = {}): SpriteFrame {
  const { width = 2, height = 2 } = fields;
  const rgba = Uint8Array.from({ length: width * height * 4 }, (_, at) => at);
  const place = { offsetX: 0, offsetY: 0, nextX: 0, nextY: 0 };
  return { ...place, width, height, rgba, ...fields };
}

/** Two triangles that fill a 2x2 frame. */
export function meshOf(fields: Partial<TriangleMesh> = {}): TriangleMesh {
  return {
    kind: "triangles",
    sourceWidth: 4,
    sourceHeight: 3,
    sourceX: 1,
    sourceY: -1,
    vertices: [[0, 0], [2, 0], [2, 2], [0, 2]],
    indices: [0, 1, 2, 0, 2, 3],
    ...fields,
  };
}

export function spriteOf(frames: SpriteFrame[], durationMs = 100): Sprite {
  return { durationMs, directions: [{ frames }] };
}

const u16 = (...values: number[]) => values.flatMap((v) => [v, v >> 8]);
const u32 = (...values: number[]) => values.flatMap((v) => u16(v, v >> 16));

/** Writes any sprite, sound or not, with the meshes that fobake never writes. */
export function containerOf({ durationMs, directions }: Sprite): Uint8Array {
  const length = directions[0]?.frames.length ?? 1;
  return Uint8Array.from([
    ...[43, 2, ...u16(length, durationMs), directions.length],
    ...directions.flatMap(({ frames }) => frames.flatMap(bytesOfFrame)),
    43,
  ]);
}

function bytesOfFrame(frame: SpriteFrame): number[] {
  const { offsetX, offsetY, width, height, nextX, nextY, mesh } = frame;
  if (frame.sharedWith !== undefined) return [1, ...u16(frame.sharedWith)];
  const head = [0, ...u16(offsetX, offsetY, width, height, nextX, nextY)];
  const tail = mesh?.kind === "triangles"
    ? [
      ...[2, ...u16(mesh.vertices.length), ...u32(mesh.indices.length)],
      ...u16(mesh.sourceWidth, mesh.sourceHeight),
      ...u32(mesh.sourceX, mesh.sourceY),
      ...u16(...mesh.vertices.flat(), ...mesh.indices),
    ]
    : [mesh ? 1 : 0];
  return [...head, ...frame.rgba, ...tail];
}

/** A copy with other bytes from `at` on, which counts from the end if negative. */
export function patched(bytes: Uint8Array, at: number, ...values: number[]) {
  const copy = Uint8Array.from(bytes);
  copy.set(values, at < 0 ? bytes.length + at : at);
  return copy;
}

export function joined(...parts: Uint8Array[]): Uint8Array {
  return new Uint8Array(Buffer.concat(parts));
}
