import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import { brief, OUTPOST, outpostWith } from "../support/projects.ts";
import { baked, outpostOn } from "./checkout.ts";

Deno.test("a marker above 90 is a warning, and no obstacle", async () => {
  for (const [marker, warnings] of [[90, 0], [91, 1]]) {
    using project = outpostOn({
      "Source/Common/Common.h": `///@ MigrationRule Version 0 0 ${marker}`,
    });
    const { summary } = await check([project.root]);
    assert.deepEqual([summary.errors, summary.warnings], [0, warnings]);
    assert.deepEqual((await baked(project)).errors, []);
  }
});

Deno.test("FOFRMs of the later grammar are not checked, and maps still are", async () => {
  using project = outpostOn({ "Source/Tools/ImageRecipe.cpp": "HexDir" }, {
    "Art/art/items/well.fofrm": "Frames = well_0.png well_1.png\n",
  });
  const { diagnostics, summary } = await check([project.root]);
  assert.deepEqual([diagnostics, summary.sprites, summary.maps], [[], 0, 3]);
  assert.deepEqual(summary.notChecked.map(({ what }) => what), ["sprites"]);
  assert.deepEqual((await baked(project)).errors.map(({ rule }) => rule), [
    "project.rule.unsupported",
  ]);
});

Deno.test("maps with wide coordinates are not checked, and keep their last bake", async () => {
  using project = outpostOn({ "BuildTools/codegen.py": "mcoord" });
  const before = (await baked(project)).map("yard", "server");
  project.write({
    "CMakeLists.txt": "FO_MAP_WIDE_COORDS ON",
    "Maps/plain.fomap": "[ProtoMap]\nSize = 40000 40000\n",
  });
  for (const path of [project.root, project.at("Maps/plain.fomap")]) {
    const { diagnostics, summary } = await check([path]);
    assert.deepEqual(diagnostics, []);
    assert.deepEqual(summary.notChecked.map(({ what }) => what), [
      "prototypes and maps",
    ]);
  }
  assert.deepEqual((await baked(project)).map("yard", "server"), before);
});

Deno.test("a probed file that changes makes the next bake follow it", async () => {
  using project = outpostOn({});
  assert.equal((await baked(project)).map("yard", "server").hasHeader, false);
  project.write({ "Engine/Source/Tools/MapBaker.cpp": "BAKED_MAP_FILE_MAGIC" });
  assert.equal((await baked(project)).map("yard", "server").hasHeader, true);
});

Deno.test("AllowRepeatedProtoParents = False refuses a diamond where it closes", async () => {
  const main = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`);
  const cases = [
    ["2026-10", "False", ["inheritance-scope Items/gate.foitem:2"]],
    ["2026-10", "True", []],
    ["2026-08", "False", []],
  ] as const;
  for (const [engine, value, findings] of cases) {
    using project = outpostWith({
      "Outpost.fomain": `Baking.AllowRepeatedProtoParents = ${value}\n${main}`,
      "Items/gate.foitem":
        "[ProtoItem]\n$Parent = wall well\n[ProtoItem]\n$Name = heir\n$Parent = gate\n",
    });
    const { diagnostics } = await check([project.root], { engine });
    assert.deepEqual(diagnostics.map(brief), findings);
  }
});

Deno.test("check names the packs that a part of a checkout cannot bake", async () => {
  using project = outpostOn({});
  Deno.removeSync(project.at("Engine/ThirdParty"), { recursive: true });
  const { diagnostics, summary } = await check([project.root]);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(summary.notChecked.map(({ what }) => what), [
    "the bake of Protos, Maps, which `bake` refuses",
  ]);
  assert.match(summary.notChecked[0].reason, /has no ThirdParty/);
});
