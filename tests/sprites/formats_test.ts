import * as fc from "fast-check";
import assert from "node:assert/strict";
import { decodeSprite } from "../../src/sprites/decode_sprite.ts";
import { assertRefused, firstFrameOf, SEED } from "./support.ts";
import { join, times, u32 } from "./writers/fields.ts";
import {
  art,
  bam,
  COLOURS,
  drawingOf,
  frm,
  rgbaOf,
  spr,
  WRITERS,
  zar,
} from "./writers/formats.ts";

for (const [format, write] of Object.entries(WRITERS)) {
  Deno.test(`${format} gives back what was drawn`, async () => {
    const side = fc.integer({ min: 1, max: 140 });
    const holds = fc.property(side, side, fc.nat(), (width, height, seed) => {
      const drawing = drawingOf(width, height, seed), sample = write(drawing);
      const frame = firstFrameOf(sample);
      assert.deepEqual([frame.width, frame.height], [width, height]);
      assert.deepEqual(frame.rgba, rgbaOf(drawing, sample.isOpaque));
    });
    await fc.assert(holds, { seed: SEED, numRuns: 15 });
  });
}

/** Drawings that their widths tell apart: number n is n + 1 wide. */
const numbered = (length: number) => times(length, (n) => drawingOf(n + 1, 1));
const EIGHT_ARTS = art(numbered(8).map((drawing) => [drawing]));

// deno-fmt-ignore
const TURNS: [name: string, bytes: Uint8Array, hexagonal: number[], square: number[]][] = [
  ["x.frm", frm(numbered(6)), [0, 1, 2, 3, 4, 5], [0, 1, 2, 2, 3, 4, 5, 5]],
  ["x.art", EIGHT_ARTS, [1, 2, 3, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7, 0]],
  ["x.spr", spr(numbered(8)), [2, 3, 4, 6, 7, 0], [2, 3, 4, 5, 6, 7, 0, 1]],
  ["four.spr", spr(numbered(4)), [1, 1, 2, 3, 3, 0], [1, 1, 2, 2, 3, 3, 0, 0]],
  ["three.spr", spr(numbered(3)), [0, 1, 1, 2, 2, 0], [0, 1, 1, 1, 2, 2, 0, 0]],
  ["one.spr", spr(numbered(1)), [0], [0]],
];

for (const [name, bytes, hexagonal, square] of TURNS) {
  Deno.test(`${name} faces each direction of either kind of map`, () => {
    const shown = (geometry: "hexagonal" | "square") =>
      decodeSprite(bytes, name, { geometry }).directions
        .map(({ frames }) => frames[0].width - 1);
    assert.deepEqual(shown("hexagonal"), hexagonal);
    assert.deepEqual(shown("square"), square);
  });
}

Deno.test("an ART's frame range runs either way, and stops at the last", () => {
  const bytes = art([numbered(4)]);
  const shown = (options: string) =>
    decodeSprite(bytes, "x.art", { options }).directions[0].frames
      .map(({ width }) => width - 1);
  assert.deepEqual(shown(""), [0, 1, 2, 3]);
  assert.deepEqual(shown("F2-1"), [2, 1]);
  assert.deepEqual(shown("f2-99"), [2, 3]);
  assert.deepEqual(shown("f1-"), [1, 2, 3]);
  assert.deepEqual(shown("3f99"), [3]);
});

Deno.test("an SPR's repeated frame has the pixels of its first use", () => {
  const bytes = spr(numbered(1), { Blink: [0, 1, -43, 0, 0, 0, 0, 9] });
  const { frames } = decodeSprite(bytes, "x.spr").directions[0];
  const shared = frames.map(({ sharedWith }) => sharedWith);
  assert.deepEqual(shared, [undefined, undefined, 0]);
  assert.equal(frames[2].rgba, frames[0].rgba);
  assert.deepEqual([...frames[1].rgba], [0, 0, 0, 0]);
});

Deno.test("a ZAR blends with its own alphas, and in its shadow colour", () => {
  const palette = join(u32(2), [1, 2, 3, 0, 4, 5, 6, 0], [1]);
  const runs = [1 * 4 + 2, 0, 50, 2 * 4 + 3, 60, 70];
  const bytes = join("<zar>\x004\0", u32(3, 1), [1], palette, u32(6), runs);
  const { rgba } = firstFrameOf({ name: "x.zar", bytes });
  assert.deepEqual([...rgba], [3, 2, 1, 50, 6, 5, 4, 60, 6, 5, 4, 70]);
});

const row = (...indices: number[]) => ({
  width: indices.length,
  height: 1,
  indices: Uint8Array.from(indices),
});

// deno-fmt-ignore
const FAULTS: [name: string, bytes: Uint8Array, message: RegExp][] = [
  ["a colour past the palette.zar", zar(row(2), COLOURS.slice(0, 2)), /offset 34 uses a colour/],
  ["too many runs.zar", zar({ ...row(0, 0, 0), width: 2 }), /goes past the last pixel/],
  ["too many runs.bam", bam({ ...row(0, 0, 0), width: 2 }), /offset 1066 goes past/],
  ["too many runs.art", art([[{ ...row(1, 1, 1, 1), width: 3 }]]), /offset 1184 goes past/],
  ["too few runs.art", art([[{ ...row(1, 1, 1, 1), width: 5 }]]), /ends before/],
  ["a negative size.art", art([[{ ...row(1), width: -1, height: -1 }]]), /is -1x-1/],
  ["version 2.bam", join("BAM V2  ", u32(0, 0, 0, 0)), /version at offset 4/],
];

for (const [name, bytes, message] of FAULTS) {
  Deno.test(`${name} is malformed`, () => {
    assertRefused(() => decodeSprite(bytes, name), "malformed-inputs", message);
  });
}
