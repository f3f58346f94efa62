import * as fc from "fast-check";
import assert from "node:assert/strict";
import { readSprite, type SpriteFrame } from "../../src/baked/sprite.ts";
import type { TriangleMesh } from "../../src/baked/sprite_mesh.ts";
import { decodeSprite } from "../../src/sprites/decode_sprite.ts";
import { encodeSprite } from "../../src/sprites/encode_sprite.ts";
import { CASES } from "../support/cases.ts";
import { OUTPOST } from "../support/projects.ts";
import { assertRefused, decodeSample, SEED } from "./support.ts";
import { join, times, zeros } from "./writers/fields.ts";
import { drawingOf, rgbaOf } from "./writers/formats.ts";

const PLACE = { offsetX: 0, offsetY: 0, nextX: 0, nextY: 0 };
const DOT = { ...PLACE, width: 1, height: 1, rgba: zeros(4) };

function triangleOf(width: number, height: number): TriangleMesh {
  return {
    kind: "triangles",
    ...{ sourceWidth: 40, sourceHeight: 30, sourceX: 1 - width, sourceY: 2 },
    vertices: [[0, 0], [width, 0], [0, height]],
    indices: [0, 1, 2],
  };
}

const short = fc.integer({ min: -0x8000, max: 0x7fff });
const side = fc.integer({ min: 1, max: 9 });
const frames = fc.tuple(short, short, short, short, side, side, fc.nat()).map(
  ([offsetX, offsetY, nextX, nextY, width, height, seed]): SpriteFrame => {
    const mesh =
      [{ kind: "empty" as const }, triangleOf(width, height)][seed % 3];
    const rgba = rgbaOf(drawingOf(width, height, seed));
    const frame = { offsetX, offsetY, width, height, nextX, nextY, rgba };
    return mesh ? { ...frame, mesh } : frame;
  },
);

Deno.test("readSprite gives back what encodeSprite was given", async () => {
  const holds = fc.property(
    fc.array(frames, { minLength: 1, maxLength: 5 }),
    fc.constantFrom(1, 6, 8),
    fc.integer({ min: 6, max: 0xffff }),
    (list, directionCount, durationMs) => {
      const shared = { ...list[0], sharedWith: 0 };
      const directions = times(
        directionCount,
        () => ({ frames: [...list, shared] }),
      );
      const sprite = { durationMs, directions };
      assert.deepEqual(readSprite(encodeSprite(sprite)), sprite);
    },
  );
  await fc.assert(holds, { seed: SEED });
});

Deno.test("decoding and encoding gives the engine's bytes", () => {
  const name = `${OUTPOST}/Art/art/critters/guard.fofrm`.replaceAll("\\", "/");
  const readFile = (path: string) => Deno.readFileSync(path);
  assert.deepEqual(
    encodeSprite(decodeSprite(readFile(name), name, { readFile })),
    readFile(`${CASES}/outpost-baked/Art/art/critters/guard.fofrm`),
  );
});

// deno-fmt-ignore
const UNFIT: [rule: string, message: RegExp, directions: SpriteFrame[][], ms?: number][] = [
  ["rgba-payload", /is 1x1 and has 3 bytes, not 4/, [[{ ...DOT, rgba: zeros(3) }]]],
  ["rgba-payload", /Frame 1 of direction 0/, [[DOT, { ...DOT, rgba: zeros(5) }]]],
  ["runtime-container", /no frames/, []],
  ["runtime-container", /2 directions/, [[DOT], [DOT]]],
  ["runtime-container", /Direction 1 has 2 frames/, [[DOT], [DOT, DOT]]],
  ["runtime-container", /is 0x1/, [[{ ...DOT, width: 0, rgba: zeros(0) }]]],
  ["runtime-container", /32768 0 does not fit/, [[{ ...DOT, offsetX: 32768 }]]],
  ["runtime-container", /not an earlier one/, [[{ ...DOT, sharedWith: 0 }]]],
  ["runtime-container", /65536 does not fit/, [[DOT, { ...DOT, sharedWith: 65536 }]]],
  ["runtime-container", /The mesh/, [[{ ...DOT, mesh: triangleOf(2, 1) }]]],
  ["playback-timing", /under 1 ms/, [[DOT, DOT]], 1],
  ["playback-timing", /lasts 65536 ms/, [[DOT]], 65536],
];

for (const [rule, message, lists, durationMs = 100] of UNFIT) {
  Deno.test(`encodeSprite refuses under ${rule}: ${message.source}`, () => {
    const directions = lists.map((frames) => ({ frames }));
    assertRefused(
      () => encodeSprite({ durationMs, directions }),
      rule,
      message,
    );
  });
}

Deno.test("decodeSprite names the line of a fault, or the file that has it", () => {
  const files = {
    "cut.zar": join("<zar>\0"),
    "loop.fofrm": join("frm = loop.fofrm"),
    "none.fofrm": join("count = 0"),
  };
  const using = (path: string) => () =>
    decodeSample({ name: "x.fofrm", bytes: join(`\nfrm = ${path}`), files });
  assertRefused(
    using("absent.png"),
    "fofrm-reference",
    /^Line 2: Image "absent/,
  );
  assertRefused(using("cut.zar"), "malformed-inputs", /^cut.zar: .* cut short/);
  assertRefused(
    using("loop.fofrm"),
    "fofrm-reference",
    /^loop.fofrm uses itself/,
  );
  assertRefused(using("none.fofrm"), "fofrm-count", /^none.fofrm: /);
});

Deno.test("decodeSprite takes no name of another format", () => {
  assert.throws(() => decodeSprite(zeros(9), "x.bmp"), RangeError);
});
