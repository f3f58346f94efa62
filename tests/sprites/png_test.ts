import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { assertRefused, firstFrameOf, SEED } from "./support.ts";
import { bigU16, bigU32, join, randomOf, times } from "./writers/fields.ts";
import { CHANNELS, chunk, pngOfChunks, writePng } from "./writers/png.ts";

const DEPTHS = {
  0: [1, 2, 4, 8, 16],
  2: [8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 16],
};

const decode = (bytes: Uint8Array) =>
  firstFrameOf({ name: "x.png", bytes }).rgba;

/** pngjs rounds 16-bit samples unless asked for them whole. */
function decodeByPngjs(bytes: Uint8Array, depth: number): Uint8Array {
  const { data } = PNG.sync.read(Buffer.from(bytes), {
    skipRescale: depth === 16,
  });
  return Uint8Array.from(data, (n: number) => depth === 16 ? n >> 8 : n);
}

/** pngjs drops the colour of a keyed pixel, which fobake keeps. */
function withoutClearColours(rgba: Uint8Array): Uint8Array {
  return rgba.map((byte, at) => rgba[at | 3] === 0 ? 0 : byte);
}

const shapes = fc.record({
  width: fc.integer({ min: 1, max: 70 }),
  height: fc.integer({ min: 1, max: 20 }),
  isInterlaced: fc.boolean(),
  isKeyed: fc.boolean(),
  /** Few levels make ties in the Paeth filter, and pixels that match the key. */
  levels: fc.constantFrom(2, 1 << 16),
  pieceBytes: fc.constantFrom(7, 1 << 16),
  seed: fc.nat(),
});

for (const [type, depths] of Object.entries(DEPTHS)) {
  for (const depth of depths) {
    Deno.test(`PNG of colour type ${type}, depth ${depth} agrees with pngjs`, async () => {
      const colourType = Number(type), channels = CHANNELS[colourType];
      const holds = fc.property(
        shapes,
        ({ isKeyed, levels, seed, ...shape }) => {
          const random = randomOf(seed);
          const sample = () => random(levels) * 0x9e37 % (1 << depth);
          const noise = (length: number) =>
            join(times(length, () => random(256)));
          const key = colourType === 3
            ? noise(1 + random(1 << depth))
            : bigU16(...times(channels, sample));
          const transparency = isKeyed && colourType < 4 ? key : undefined;
          const bytes = writePng({
            ...{ ...shape, colourType, depth, sample, transparency },
            filter: () => random(5),
            palette: colourType === 3 ? noise(3 << depth) : undefined,
          });
          const found = decode(bytes);
          assert.deepEqual(
            transparency && colourType !== 3
              ? withoutClearColours(found)
              : found,
            decodeByPngjs(bytes, depth),
          );
        },
      );
      await fc.assert(holds, { seed: SEED, numRuns: 30 });
    });
  }
}

function onePixel(lines: number[], ...chunks: Uint8Array[]): Uint8Array {
  const data = chunk("IDAT", deflateSync(join(lines)));
  return pngOfChunks(join(bigU32(1, 1), [8, 2, 0, 0, 0]), [...chunks, data]);
}

Deno.test("a keyed PNG pixel keeps its colour", () => {
  const bytes = onePixel([0, 7, 8, 9], chunk("tRNS", bigU16(7, 8, 9)));
  assert.deepEqual([...decode(bytes)], [7, 8, 9, 0]);
});

Deno.test("a tRNS chunk counts only where, and as far as, it does for the engine", () => {
  const alphas = (...values: number[]) => chunk("tRNS", join(values));
  const palette = chunk("PLTE", join([7, 8, 9]));
  const data = chunk("IDAT", deflateSync(join([0, 0])));
  const alphaOf = (...chunks: Uint8Array[]) =>
    decode(pngOfChunks(join(bigU32(1, 1), [8, 3, 0, 0, 0]), chunks))[3];
  assert.equal(alphaOf(palette, alphas(5), data), 5);
  assert.equal(alphaOf(palette, alphas(5), alphas(6), data), 5);
  assert.equal(alphaOf(palette, alphas(5, 6), data), 255);
  assert.equal(alphaOf(alphas(5), palette, data), 255);
  assert.equal(alphaOf(palette, data, alphas(5)), 255);
  const wideKey = chunk("tRNS", bigU16(0xff07, 8, 9));
  assert.equal(decode(onePixel([0, 7, 8, 9], wideKey))[3], 0);
});

Deno.test("a PNG whose checksums hold is refused for what its chunks say", () => {
  const refused = (bytes: Uint8Array, message: RegExp) =>
    assertRefused(() => decode(bytes), "malformed-inputs", message);
  refused(onePixel([5, 7, 8, 9]), /unknown filter/);
  refused(onePixel([0, 7, 8]), /holds 3 bytes, not 4/);
  refused(onePixel([0, 7, 8, 9], chunk("NEWs")), /offset 33 is critical/);
});
