import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  looksBaked,
  readSprite,
  type Sprite,
  type SpriteFrame,
} from "../../src/baked/sprite.ts";
import type { TriangleMesh } from "../../src/baked/sprite_mesh.ts";
import { withScratch } from "../../src/core/core.ts";
import { writeContainer } from "../../src/sprites/container.ts";
import type { Sheet } from "../../src/sprites/sheet.ts";
import { bytesOf } from "../support/projects.ts";
import {
  containerOf,
  frameOf,
  joined,
  meshOf,
  patched,
  spriteOf,
} from "./support.ts";

const plain = containerOf(spriteOf([frameOf()]));
const framed = (...frames: Partial<SpriteFrame>[]) =>
  containerOf(spriteOf(frames.map(frameOf)));
const meshed = (fields: Partial<TriangleMesh>) =>
  framed({ mesh: meshOf(fields) });
const facing = (length: number) =>
  containerOf({
    durationMs: 0,
    directions: Array.from({ length }, () => ({ frames: [frameOf()] })),
  });
const triangles = (length: number) => Array(length).fill([0, 1, 2]).flat();

const REFUSED: [name: string, bytes: Uint8Array, message: RegExp][] = [
  ["an empty file", new Uint8Array(), /cut short/],
  ["another first byte", patched(plain, 0, 42), /first marker is 42.*offset 0/],
  ["another last byte", patched(plain, -1, 0), /last marker is 0.*offset 37/],
  ["version 1", patched(plain, 1, 1), /version is 1.*offset 1/],
  ["version 3", patched(plain, 1, 3), /version is 3/],
  ["a trailing byte", joined(plain, Uint8Array.of(43)), /1 byte.*offset 38/],
  ["no frames", framed(), /no frames.*offset 2/],
  ["no directions", facing(0), /0 directions.*offset 6/],
  ["two directions", facing(2), /2 directions, not 1 or 6 or 8/],
  ["a flag of 2", patched(plain, 7, 2), /flag is 2.*offset 7.*frame 0/],
  ["a shared first frame", framed({ sharedWith: 0 }), /0 is not an earlier/],
  ["a frame that is its own", framed({}, { sharedWith: 1 }), /offset 38/],
  ["no width", framed({ width: 0 }), /0x2 has no area.*offset 12/],
  ["no height", framed({ height: 0 }), /2x0 has no area/],
  ["absent pixels", patched(plain, 12, 255, 255, 255, 255), /cut short/],
  ["a mesh kind of 3", patched(plain, -2, 3), /kind is 3.*offset 36/],
  ["two vertices", meshed({ vertices: [[0, 0], [2, 2]] }), /vertex count of 2/],
  ["no indices", meshed({ indices: [] }), /index count of 0/],
  ["four indices", meshed({ indices: [0, 1, 2, 3] }), /index count of 4/],
  ["too many indices", meshed({ indices: triangles(9) }), /27 indices/],
  ["an index past the end", meshed({ indices: [0, 1, 4] }), /index 4, past/],
  ["no source width", meshed({ sourceWidth: 0 }), /source size of 0x3/],
  ["no source height", meshed({ sourceHeight: 0 }), /source size of 4x0/],
  ["a frame left of its source", meshed({ sourceX: -2 }), /wholly outside/],
  ["a frame right of its source", meshed({ sourceX: 4 }), /wholly outside/],
  ["a frame above its source", meshed({ sourceY: -2 }), /wholly outside/],
  ["a frame below its source", meshed({ sourceY: 3 }), /wholly outside/],
  [
    "a vertex outside the frame",
    meshed({ vertices: [[0, 0], [2, 0], [2, 3], [0, 2]] }),
    /vertex 2 3 outside/,
  ],
  [
    "vertices short of an edge",
    meshed({ vertices: [[0, 0], [1, 0], [1, 2], [0, 2]] }),
    /all four edges/,
  ],
  ["a flat triangle", meshed({ indices: [0, 1, 1] }), /no area in triangle 0/],
  ["mixed winding", meshed({ indices: [0, 1, 2, 0, 3, 2] }), /at triangle 1/],
];

for (const [name, bytes, message] of REFUSED) {
  Deno.test(`readSprite refuses ${name}`, () => {
    const rule = "image-format.validation.runtime-container";
    assert.throws(() => readSprite(bytes), { rule, message });
  });
}

Deno.test("readSprite takes meshes at the edge of every guard", () => {
  const meshes: SpriteFrame["mesh"][] = [
    { kind: "empty" },
    meshOf({ indices: triangles(8) }),
    meshOf({ indices: [2, 1, 0, 3, 2, 0] }),
    meshOf({ sourceX: -1, sourceY: 2 }),
    meshOf({ sourceX: 3, sourceY: -1 }),
    meshOf({ vertices: [[0, 0], [2, 1], [1, 2]], indices: [0, 1, 2] }),
  ];
  const frames = meshes.map((mesh) => frameOf({ mesh }));
  const sprite = spriteOf([...frames, { ...frames[1], sharedWith: 1 }]);
  assert.deepEqual(readSprite(containerOf(sprite)), sprite);
});

Deno.test("readSprite takes one direction or the map's", () => {
  const read = (length: number, directionCount?: number) =>
    readSprite(facing(length), { directionCount }).directions.length;
  assert.deepEqual([read(1, 8), read(6, 6), read(6), read(8)], [1, 6, 6, 8]);
  assert.throws(() => read(8, 6), /8 directions, not 1 or 6/);
  assert.throws(() => read(6, 8), /6 directions, not 1 or 8/);
});

Deno.test("Pixels are views of the bytes read", () => {
  const [{ rgba }] = readSprite(plain).directions[0].frames;
  assert.equal(rgba.buffer, plain.buffer);
});

Deno.test("A damaged container still looks baked, and no source does", () => {
  const damaged = [plain.subarray(0, 9), patched(plain, 0, 0)];
  assert.deepEqual(damaged.map(looksBaked), [true, true]);
  const tgaWithId = Uint8Array.of(43, 0, 2, 0);
  const sources = [tgaWithId, bytesOf("+ = 1\n"), new Uint8Array()];
  assert.deepEqual(sources.map(looksBaked), [false, false, false]);
});

const short = fc.integer({ min: -0x8000, max: 0x7fff });
const side = fc.integer({ min: 1, max: 5 });
const anyFrame = fc.tuple(side, side).chain(([width, height]) => {
  const length = width * height * 4;
  return fc.tuple(
    fc.uint8Array({ minLength: length, maxLength: length }),
    short,
    short,
  ).map(([rgba, nextX, nextY]) => ({ width, height, rgba, nextX, nextY }));
});

function anyDirection(length: number) {
  const frame = fc.tuple(anyFrame, fc.option(fc.nat(), { freq: 2 }));
  const all = fc.array(frame, { minLength: length, maxLength: length });
  return fc.tuple(short, short, all).map(([offsetX, offsetY, drawn]) => {
    const frames: SpriteFrame[] = [];
    for (const [own, repeated] of drawn) {
      const sharedWith = (repeated ?? NaN) % frames.length;
      frames.push(
        Number.isNaN(sharedWith)
          ? { offsetX, offsetY, ...own }
          : { ...frames[sharedWith], sharedWith },
      );
    }
    return { frames };
  });
}

const anySprite: fc.Arbitrary<Sprite> = fc
  .tuple(fc.constantFrom(1, 6, 8), side, fc.nat(0xffff))
  .chain(([count, length, durationMs]) =>
    fc.array(anyDirection(length), { minLength: count, maxLength: count })
      .map((directions) => ({ durationMs, directions }))
  );

function sheetOf({ durationMs, directions }: Sprite): Sheet {
  return {
    durationMs,
    directions: directions.map(({ frames }) => ({
      offsetX: frames[0].offsetX,
      offsetY: frames[0].offsetY,
      frames: frames.map(({ sharedWith, rgba, mesh: _, ...frame }) =>
        sharedWith === undefined
          ? { ...frame, paint: (core, at) => core.bytes.set(rgba, at) }
          : { sharedWith }
      ),
    })),
  };
}

Deno.test("A sprite that is written reads back the same", async () => {
  await fc.assert(
    fc.property(anySprite, (sprite) => {
      const bytes = withScratch((core) =>
        writeContainer(core, sheetOf(sprite)).slice()
      );
      assert.deepEqual(readSprite(bytes), sprite);
    }),
    { seed: 1 },
  );
});
