import assert from "node:assert/strict";
import { findNearMiss, Suggester } from "../../src/diagnostics/suggest.ts";

const NAMES = Array.from({ length: 10_000 }, (_, n) => `thing_number_${n}_lit`);

Deno.test("among many names, a slip is found at the start, the middle or the end", () => {
  const suggester = new Suggester(() => NAMES);
  for (let n = 0; n < NAMES.length; n += 97) {
    for (
      const wrong of [
        `hing_number_${n}_lit`,
        `thing_numbr_${n}_lit`,
        `thing_number_${n}_lot`,
      ]
    ) {
      assert.equal(suggester.suggest(wrong)?.name, NAMES[n], wrong);
    }
  }
});

Deno.test("a hint does not depend on what was asked before", () => {
  const busy = new Suggester(() => NAMES);
  for (let n = 0; n < 2000; n++) busy.suggest(`thingy_numbr_${n}_lit`);
  const wrong = "thingy_numbr_7777_lit";
  assert.equal(busy.suggest(wrong)?.name, NAMES[7777]);
  assert.deepEqual(
    busy.suggest(wrong),
    new Suggester(() => NAMES).suggest(wrong),
  );
});

Deno.test("a near miss is one slip, or two in a long name", () => {
  const cases = {
    Imgae: "Image",
    IMAGE: "Image",
    Imag: "Image",
    Mpa: "Map",
    RowCopi: undefined,
    Metadate: "Metadata",
    Metedate: "Metadata",
    Usage: undefined,
    Image: undefined,
  };
  for (const [written, meant] of Object.entries(cases)) {
    const names = ["Image", "Map", "RawCopy", "Metadata"];
    assert.equal(findNearMiss(written, names)?.name, meant, written);
  }
});
