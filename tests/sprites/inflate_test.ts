import * as fc from "fast-check";
import { zlibSync } from "fflate";
import assert from "node:assert/strict";
import { crc32, deflateRawSync, deflateSync, inflateRawSync } from "node:zlib";
import { withScratch } from "../../src/core/core.ts";
import { inflateRaw } from "../../src/core/inflate.ts";
import { unzlib } from "../../src/core/unzlib.ts";
import { InputError } from "../../src/diagnostics/input_error.ts";
import { attempt, damagedCopiesOf, SEED } from "./support.ts";
import { randomOf } from "./writers/fields.ts";

/** Literals so skewed that the rare ones get the longest codes, and matches. */
function dataOf(length: number, seed: number): Uint8Array {
  const random = randomOf(seed), data = new Uint8Array(length);
  const matchShare = random(4), isSkewed = random(2) === 0;
  for (let at = 0; at < length;) {
    if (at === 0 || random(8) >= matchShare) {
      const rarity = Math.clz32(random(2 ** 32));
      data[at++] = isSkewed ? rarity * 4 + random(4) : random(256);
      continue;
    }
    const distance = 1 + random(Math.min(at, 1 << random(16)));
    const end = Math.min(length, at + 3 + random(1 << random(10)));
    for (; at < end; at++) data[at] = data[at - distance];
  }
  return data;
}

const lengths = fc.integer({ min: 0, max: 19 })
  .chain((bits) => fc.integer({ min: 1 << bits >> 1, max: 1 << bits }));

Deno.test("inflate undoes zlib, whatever its settings, and fflate", async () => {
  const settings = fc.record({
    level: fc.constantFrom(0 as const, 1 as const, 6 as const, 9 as const),
    strategy: fc.integer({ min: 0, max: 4 }),
    memLevel: fc.constantFrom(1, 9),
    windowBits: fc.constantFrom(9, 15),
  });
  const holds = fc.property(lengths, fc.nat(), settings, (size, seed, how) => {
    const data = dataOf(size, seed);
    assert.deepEqual(unzlib(deflateSync(data, how), size), data);
    assert.deepEqual(unzlib(zlibSync(data, { level: how.level }), size), data);
  });
  await fc.assert(holds, { seed: SEED, numRuns: 150 });
});

Deno.test("inflate accepts a damaged stream only as zlib does", () => {
  const inflate = (stream: Uint8Array, size: number) =>
    withScratch((core) => {
      const block = { address: core.store(stream), length: stream.length };
      const at = inflateRaw(core, block, size);
      return core.bytes.slice(at, at + size);
    });
  for (let seed = 0; seed < 10; seed++) {
    const data = dataOf(600, SEED + seed * 7919);
    const whole = deflateRawSync(data, { strategy: seed % 5 });
    for (const stream of damagedCopiesOf(new Uint8Array(whole), 200)) {
      let wanted: Uint8Array | undefined;
      try {
        wanted = new Uint8Array(inflateRawSync(stream));
      } catch { /* It is invalid. */ }
      const found = attempt(() => inflate(stream, (wanted ?? data).length));
      assert.deepEqual(found instanceof InputError ? undefined : found, wanted);
    }
  }
});

function assertChecksums(data: Uint8Array, misalignment: number): void {
  const stored = deflateSync(data, { level: 0 });
  withScratch((core) => {
    const at = core.allocate(data.length + misalignment) + misalignment;
    core.bytes.set(data, at);
    assert.equal(core.kernels.crc32(at, data.length) >>> 0, crc32(data));
    const adler = stored.readUInt32BE(stored.length - 4);
    assert.equal(core.kernels.adler32(at, data.length) >>> 0, adler);
  });
}

Deno.test("CRC-32 and Adler-32 agree with zlib", async () => {
  const data = dataOf(1 << 19, SEED);
  // Around the lengths at which the kernels change their method or their chunk.
  for (const around of [40, 9600, 4800 + 8192, 32768, 1 << 18]) {
    for (let length = around - 40; length <= around + 40; length++) {
      assertChecksums(data.subarray(0, length), length % 17);
    }
  }
  const holds = fc.property(lengths, fc.nat(), (length, seed) => {
    assertChecksums(dataOf(length, seed), seed % 16);
  });
  await fc.assert(holds, { seed: SEED, numRuns: 50 });
});

Deno.test("the checksums' sums do not overflow on the largest bytes", () => {
  assertChecksums(new Uint8Array(20_000_003).fill(0xff), 0);
});
