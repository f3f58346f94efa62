import assert from "node:assert/strict";
import { InputError } from "../../src/diagnostics/input_error.ts";
import { normalizeTga } from "../../src/sprites/normalize_tga.ts";
import { CASES } from "../support/cases.ts";
import { attempt, damagedCopiesOf, decodeSample } from "./support.ts";
import { drawingOf, type Sample, WRITERS } from "./writers/formats.ts";

function sampleOf(path: string): Sample {
  const [name, file] = path.split("/");
  const bytes = Deno.readFileSync(
    `${CASES}/sprites/${name}/Art/art/case/${file}`,
  );
  return { name: file, bytes };
}

const SAMPLES = [
  ...Object.entries(WRITERS)
    .map(([format, write]) => [format, write(drawingOf(19, 9, 7))] as const),
  ...[
    "art-eight-rotations/x.art",
    "bam-opaque-with-options/x.bam",
    "frm-colour-cycling/fire.frm",
    "png-interlaced-and-16-bit/laced.png",
    "spr-packed-block-last/x.spr",
    "spr-unpacked-two-frames/x.spr",
    "til-animated/x.til",
  ].map((path) => [path, sampleOf(path)] as const),
];

for (const [title, sample] of SAMPLES) {
  Deno.test(`damaged ${title} gives a sprite or an error`, () => {
    const whole = decodeSample(sample);
    for (const bytes of damagedCopiesOf(sample.bytes)) {
      const result = attempt(() => decodeSample({ ...sample, bytes }));
      if (result instanceof InputError) {
        assert.ok(result.rule, result.message);
        assert.doesNotMatch(result.message, /undefined|NaN/);
      } else if (bytes.length < sample.bytes.length && title !== "FOFRM") {
        // A binary file may lose only bytes that no frame shown depends on.
        assert.deepEqual(result, whole);
      }
    }
    assert.deepEqual(decodeSample(sample), whole);
  });

  Deno.test(`damaged ${title} does not depend on what was decoded before`, () => {
    const copies = [...damagedCopiesOf(sample.bytes, 100)].slice(-100);
    const decode = (bytes: Uint8Array) =>
      attempt(() => decodeSample({ ...sample, bytes }));
    const forwards = copies.map(decode);
    assert.deepEqual(copies.toReversed().map(decode).reverse(), forwards);
  });
}

for (const name of ["id", "top-left", "indexed", "grayscale", "16-bpp"]) {
  Deno.test(`a damaged TGA (${name}) is rewritten or refused`, () => {
    const sample = sampleOf(`tga-${name}/x.tga`);
    for (const damaged of damagedCopiesOf(sample.bytes, 100)) {
      const bytes = attempt(() => normalizeTga(damaged));
      if (bytes instanceof InputError || bytes === damaged) continue;
      assert.equal(decodeSample({ ...sample, bytes }).directions.length, 1);
    }
  });
}
