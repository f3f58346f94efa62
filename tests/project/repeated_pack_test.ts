import assert from "node:assert/strict";
import { bake, check } from "../../mod.ts";
import { brief, outpostWith } from "../support/projects.ts";

Deno.test("two image packs of one name are one error", async () => {
  using project = outpostWith({ "More/a.json": "{}" });
  await bake(project.root);
  const pack =
    "[ResourcePack]\nName = Art\nInputDirs = More\nBakers = RawCopy\n";
  Deno.writeTextFileSync(project.at("Outpost.fomain"), pack, { append: true });
  for (
    const report of [await check([project.root]), await bake(project.root)]
  ) {
    assert.deepEqual(report.diagnostics.map(brief), [
      "output-collision Outpost.fomain:32",
    ]);
  }
  assert.ok(Deno.statSync(project.at("Baking/Art/art/items/coin.png")).isFile);
});
