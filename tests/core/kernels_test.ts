import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import * as fc from "fast-check";
import { holdsBytes } from "../../src/bake/same_bytes.ts";
import { withScratch } from "../../src/core/core.ts";
import { digestOf } from "../../src/core/digest.ts";
import { Symbols } from "../../src/core/symbols.ts";
import { SourceText } from "../../src/diagnostics/source_text.ts";
import { bytesOf, folderWith } from "../support/projects.ts";

const NOISE = Uint8Array.from(
  { length: 300_000 },
  (_, at) => Math.imul(at, 0x9e3779b1) >>> 13,
);

Deno.test("crc32 is zlib's at every length around its changes of method", () => {
  const lengths = [0, 2380, 9380, 17570]
    .flatMap((first) => Array.from({ length: 40 }, (_, more) => first + more));
  withScratch((core) => {
    const at = core.store(NOISE);
    for (const length of lengths) {
      assert.equal(
        core.kernels.crc32(at, length) >>> 0,
        crc32(NOISE.subarray(0, length)),
      );
    }
  });
});

Deno.test("findWord is indexOf, and sees nothing past the end", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "d", "abcd", "abxd"),
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(
    text,
    fc.nat(3),
    (whole, cut) =>
      withScratch((core) => {
        const at = core.store(bytesOf(whole));
        const length = Math.max(0, whole.length - cut);
        const index = whole.slice(0, length).indexOf("abcd");
        assert.equal(
          core.kernels.findWord(at, at + length, 0x64636261) - at,
          index < 0 ? length : index,
        );
      }),
  );
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

Deno.test("sortByHash orders any number of symbols", () => {
  const symbols = new Symbols();
  for (const length of [0, 1, 2, 3, 17, 5000]) {
    const list = Array.from({ length }, (_, at) => symbols.of(`name${at}`));
    assert.deepEqual(
      symbols.sortByHash(list),
      list.toSorted((a, b) => symbols.hash(a) < symbols.hash(b) ? -1 : 1),
    );
  }
});

Deno.test("holdsBytes sees one changed byte anywhere, and a file cut short", () => {
  using folder = folderWith({ whole: NOISE, short: NOISE.subarray(0, -1) });
  assert.ok(holdsBytes(folder.at("whole"), NOISE));
  assert.ok(!holdsBytes(folder.at("short"), NOISE));
  assert.ok(!holdsBytes(folder.at("absent"), NOISE));
  for (const at of [0, (1 << 17) - 1, 1 << 17, NOISE.length - 1]) {
    const changed = NOISE.with(at, NOISE[at] ^ 1);
    assert.ok(!holdsBytes(folder.at("whole"), changed), `at ${at}`);
  }
});

Deno.test("placing a finding, or digesting, leaves a view of the scratch core whole", () => {
  withScratch(({ bytes }) => {
    const { length } = bytes, text = new Uint8Array(length + 1).fill(0x20);
    text[9] = 0x0a;
    assert.equal(new SourceText("long", text).lineOf(length), 2);
    assert.notEqual(digestOf(text), digestOf(text.with(length, 0)));
    assert.equal(bytes.length, length);
  });
});
