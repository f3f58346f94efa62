import assert from "node:assert/strict";
import { bake } from "../mod.ts";
import { CASES } from "./support/cases.ts";
import { digestOf } from "./support/digest.ts";
import { folderWith, OUTPOST } from "./support/projects.ts";

Deno.test("the example bakes to the engine's bytes", async () => {
  using out = folderWith();
  const { diagnostics, summary } = await bake(OUTPOST, { out: out.root });
  assert.deepEqual(diagnostics, []);
  const list = Deno.readTextFileSync(`${CASES}/outpost-baked/baked.sha256`);
  const rows = list.trim().split("\n").map((row) => row.split("  "));
  assert.equal(summary.bake?.written, rows.length);
  for (const [digest, path] of rows) {
    assert.equal(digestOf(out.at(path)), digest, path);
  }
});
