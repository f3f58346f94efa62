// Inputs of the kinds that `deno task fuzz` has found faults with.
import assert from "node:assert/strict";
import { check } from "../mod.ts";
import type { Example } from "../src/diagnostics/rule.ts";
import { brief, outpostWith } from "./support/projects.ts";

async function findingsOn(files: Example): Promise<string[]> {
  using project = outpostWith(files);
  return (await check([project.root])).diagnostics.map(brief);
}

Deno.test("an id may be as long as a pack can hold, and no longer", async () => {
  const named = (id: string) =>
    findingsOn({ "Items/a.foitem": `[ProtoItem]\n$Name = ${id}\n` });
  assert.deepEqual(await named("a".repeat(0xffff)), []);
  assert.deepEqual(await named("я".repeat(0x8000)), [
    "identifier-characters Items/a.foitem:2",
  ]);
});
