import * as fc from "fast-check";
import assert from "node:assert/strict";
import { decodeTga } from "npm:@lunapaint/tga-codec@0.2.0";
import { InputError } from "../../src/diagnostics/input_error.ts";
import { normalizeTga } from "../../src/sprites/normalize_tga.ts";
import { firstFrameOf, SEED } from "./support.ts";
import { join, randomOf, times, u32, zeros } from "./writers/fields.ts";
import { drawingOf } from "./writers/formats.ts";
import { type TgaImage, writeTga } from "./writers/tga.ts";

function pixelsAfterRewrite(bytes: Uint8Array): number[] {
  return [...firstFrameOf({ name: "x.tga", bytes: normalizeTga(bytes) }).rgba];
}

// deno-fmt-ignore
const FORMS: [name: string, type: number, depth: number, alphaBits: number, mapDepth?: number][] = [
  ["24 bits", 2, 24, 0], ["32 bits", 2, 32, 8],
  ["15 bits", 2, 15, 0], ["16 bits", 2, 16, 0], ["16 bits with alpha", 2, 16, 1],
  ["gray", 3, 8, 0], ["gray with alpha", 3, 16, 8],
  ["24-bit indexed", 1, 8, 0, 24], ["32-bit indexed", 1, 8, 8, 32],
  ["15-bit indexed", 1, 8, 0, 15],
];

const layouts = fc.record({
  width: fc.integer({ min: 1, max: 40 }),
  height: fc.integer({ min: 1, max: 9 }),
  runs: fc.constantFrom(0, 8),
  origin: fc.constantFrom(0, 0x20),
  id: fc.constantFrom("", "By a painter"),
  seed: fc.nat(),
});

for (const [name, kind, depth, alphaBits, mapDepth] of FORMS) {
  Deno.test(`a rewritten TGA of ${name} has the pixels that tga-codec sees`, () => {
    const holds = fc.asyncProperty(layouts, async (layout) => {
      const { width, height, runs, origin, id, seed } = layout;
      const random = randomOf(seed), colourDepth = mapDepth ?? depth;
      const colours = times(256, () => {
        return times(Math.ceil(colourDepth / 8), () => random(256));
      });
      const bytes = writeTga({
        ...{ ...drawingOf(width, height, seed), id, depth },
        type: kind + runs,
        descriptor: origin | alphaBits,
        samples: mapDepth ? times(256, (index) => [index]) : colours,
        ...mapDepth &&
          { colourMap: { first: 0, depth: mapDepth, entries: colours } },
      });
      const { data } = (await decodeTga(bytes)).image;
      fc.pre(data.some((byte, at) => at % 4 === 3 && byte > 0));
      // Decoders differ in how they widen five bits to eight.
      const bits = kind !== 3 && colourDepth <= 16 ? 0xf8 : 0xff;
      assert.deepEqual(
        pixelsAfterRewrite(bytes).map((byte) => byte & bits),
        Array.from(data, (byte) => byte & bits),
      );
    });
    return fc.assert(holds, { seed: SEED, numRuns: 25 });
  });
}

/** A TGA one row high, with a pixel for each sample. */
function rowOf(samples: number[][], format: Partial<TgaImage>): Uint8Array {
  const indices = Uint8Array.from(samples.keys()), width = samples.length;
  const depth = samples[0].length * 8;
  return writeTga({
    width,
    height: 1,
    type: 2,
    depth,
    indices,
    samples,
    ...format,
  });
}

const MAP = { first: 5, depth: 24, entries: [[1, 2, 3], [4, 5, 6]] };
const WITH_ID = rowOf([[1, 2, 3, 0]], { id: "id" });
const footerOf = (alphaType: number) =>
  join(zeros(494), [alphaType], u32(WITH_ID.length, 0), "TRUEVISION-XFILE.\0");

// deno-fmt-ignore
const PIXELS: [name: string, bytes: Uint8Array, rgba: number[]][] = [
  ["starts at the right", rowOf([[1], [2]], { type: 3, descriptor: 0x10 }), [2, 2, 2, 255, 1, 1, 1, 255]],
  ["has a map that starts late", rowOf([[6], [5]], { type: 1, colourMap: MAP }), [6, 5, 4, 255, 3, 2, 1, 255]],
  ["has 16-bit indices", rowOf([[6, 0]], { type: 1, colourMap: MAP }), [6, 5, 4, 255]],
  ["has a map that it does not use", rowOf([[7, 8, 9]], { colourMap: MAP }), [9, 8, 7, 255]],
  ["uses its alpha bit", rowOf([[31, 0], [0, 0xfc]], { descriptor: 1 }), [0, 0, 255, 255, 255, 0, 0, 0]],
  ["sets its alpha bit everywhere", rowOf([[31, 0x80]], { descriptor: 1 }), [0, 0, 255, 255]],
  ["says that it has alpha", join(WITH_ID, footerOf(3)), [3, 2, 1, 0]],
  ["says that it has no alpha", join(WITH_ID, footerOf(0)), [3, 2, 1, 255]],
];

for (const [name, bytes, rgba] of PIXELS) {
  Deno.test(`a TGA that ${name} keeps its pixels`, () => {
    assert.deepEqual(pixelsAfterRewrite(bytes), rgba);
  });
}

Deno.test("a TGA in the subset is left as it is", () => {
  const bytes = rowOf([[1, 2, 3]], { type: 10 });
  assert.equal(normalizeTga(bytes), bytes);
});

Deno.test("a TGA whose pixels are unknown is not rewritten", () => {
  for (
    const bytes of [
      rowOf([[4]], { type: 1, colourMap: MAP }),
      rowOf([[7]], { type: 1, colourMap: MAP }),
      rowOf([[0]], { type: 1 }),
      rowOf([[0]], { type: 32 }),
      rowOf([[0]], { type: 3, height: 2 }),
    ]
  ) assert.throws(() => normalizeTga(bytes), InputError);
});
