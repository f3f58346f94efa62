// Sizes that a few bytes only claim. The tests of each format have the other limits.
import assert from "node:assert/strict";
import { check } from "../mod.ts";
import { join, u32 } from "./sprites/writers/fields.ts";
import { brief, outpostWith } from "./support/projects.ts";

const EMPTY_ZLIB = [0x78, 0x9c, 3, 0, 0, 0, 0, 1];

/** Each is more than the core's memory can hold, so that allocating it would throw. */
const CLAIMS = {
  "inflating.bam": join("BAMCV1  ", u32(-1), EMPTY_ZLIB),
  "inflating.mos": join("MOSCV1  ", u32(-1), EMPTY_ZLIB),
};

for (const [name, bytes] of Object.entries(CLAIMS)) {
  Deno.test(`${name} is past a limit, and nothing is allocated`, async () => {
    using project = outpostWith({ [`Art/art/${name}`]: bytes });
    const { diagnostics } = await check([project.root]);
    assert.deepEqual(diagnostics.map(brief), [`limit Art/art/${name}`]);
  });
}
