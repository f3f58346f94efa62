import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import { brief, outpostWith } from "../support/projects.ts";
import { baked, engineHeader, outpostOn } from "./checkout.ts";

const rules = (...lines: string[]) => ({
  "Scripts/Rules.fos": lines.map((line) => `///@ MigrationRule ${line}\n`).join(
    "",
  ),
});

Deno.test("2026-10 follows rules that name an action", async () => {
  using project = outpostWith({
    ...rules(
      "Property Item Rename Heft Mass",
      "Property Item Rename Older Obsolete",
      "Property Item Remove Obsolete",
      "Property Item Transform Weight Rules::Halve",
      'Proto Item Rename "big  box. v2" crate',
      "Proto Item Transform knife Rules::Blunt",
    ),
    "Items/a.foitem":
      "[ProtoItem]\nHeft = 5\nOlder = x\nObsolete = y\n[ProtoItem]\n$Name = b\nWeight = 5\n",
    "Maps/camp.fomap":
      "[ProtoMap]\nSize = 9 9\n[$Name/Item]\n$Proto = big  box. v2\n[$Name/Item]\n$Proto = crate\n",
  });
  const { errors, pack, map } = await baked(project, "2026-10");
  assert.deepEqual(errors, []);
  const blobOf = (id: string) =>
    pack("server").prototypes.find(({ name }) => name === id)!.blob;
  assert.deepEqual(blobOf("a"), blobOf("b"));
  assert.ok(blobOf("knife"));
  const [former, current] = map("camp", "server").items;
  assert.equal(former.prototypeHash, current.prototypeHash);
});

const FAULTS: [engine: string, rule: string, message: RegExp][] = [
  ["2026-08", "Property Item Rename Heft Weight", /have no Rename/],
  ["2026-08", "Property Item Remove Heft", /have no Remove/],
  ["2026-10", "Property Item Remove Heft Weight", /Expected `Rename Old New`/],
  ["2026-10", "Property Item Rename Heft", /Expected `Rename Old New`/],
  ["2026-10", "Property Item Remove Wear", /Item.Wear is still declared/],
  ["2026-10", 'Proto Item Rename a "b c"', /cannot hold white space/],
  ["2026-10", "Proto Item Rename crate old_crate", /form a cycle/],
  ["2026-10", "Proto Item Remove old_crate", /already has a rule/],
  ["2026-10", "Enum Material Rename Iron Steel", /Kind Type Old New/],
];

for (const [engine, rule, message] of FAULTS) {
  Deno.test(`${engine} refuses the rule ${rule}`, async () => {
    using project = outpostWith(rules(rule));
    const { diagnostics } = await check([project.root], { engine });
    assert.deepEqual(diagnostics.map(brief), ["schema Scripts/Rules.fos:1"]);
    assert.match(diagnostics[0].message, message);
  });
}

Deno.test("a checkout whose own rules name actions refuses bare ones, once each", async () => {
  const header = engineHeader().replace(
    /(MigrationRule Property \w+)/g,
    "$1 Rename",
  );
  using project = outpostOn({ "Source/Common/EntityProperties.h": header });
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(({ hint }) => hint), [
    "Write `Property Item Rename Mass Weight`",
    "Write `Proto Item Rename old_crate crate`",
  ]);
});

for (const rule of ["Proto Recipe stew Remove", "Proto Recipe Remove stew"]) {
  Deno.test(`after ${rule}, a reference is reported by the name written`, async () => {
    using project = outpostWith({
      ...rules(rule),
      "Items/a.foitem": "[ProtoItem]\nCraft = stew\n",
    });
    const { diagnostics } = await check([project.root], { engine: "2026-10" });
    assert.deepEqual(diagnostics.map(brief), [
      "proto-reference Items/a.foitem:2",
    ]);
    assert.match(diagnostics[0].message, /"stew"/);
  });
}
