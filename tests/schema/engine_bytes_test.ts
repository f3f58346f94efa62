import assert from "node:assert/strict";
import { join } from "node:path";
import { bake } from "../../mod.ts";
import { Symbols } from "../../src/core/symbols.ts";
import { SIDES } from "../../src/schema/schema.ts";
import { CASES } from "../support/cases.ts";
import { digestOf } from "../support/digest.ts";
import { folderWith } from "../support/projects.ts";

Deno.test("ref types, dictionaries, custom entities and former names bake to the engine's bytes", async () => {
  using out = folderWith();
  const { diagnostics } = await bake(join(CASES, "schema"), { out: out.root });
  assert.deepEqual(diagnostics, []);
  for (const name of SIDES.map((side) => `Protos.fopro-bin-${side}`)) {
    assert.equal(
      digestOf(out.at("Protos", name)),
      digestOf(join(CASES, "schema/engine", name)),
    );
  }
});

Deno.test("strings hash as in the engine's own tests", () => {
  const lower = "abcdefghijklmnopqrstuvwxyz";
  const symbols = new Symbols();
  const hashes = {
    "": 0n,
    "1234567": 0x25d18bd4513cc04cn,
    "12345678": 0x28dd7b65ff012f34n,
    "0123456789abcdef": 0x461ebd6f5b59dfa7n,
    [`${lower}${lower.toUpperCase()}0123456789`]: 0xcfe8eedc725d7d69n,
  };
  for (const [text, hash] of Object.entries(hashes)) {
    assert.equal(symbols.hash(symbols.of(text)), hash, text);
  }
});
