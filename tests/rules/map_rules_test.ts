import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import {
  axe,
  camp,
  configured,
  critter,
  item,
} from "../../src/rules/examples.ts";
import { folderWith, outpostWith } from "../support/projects.ts";
import { type Case, findingsWith, shown, testTable } from "./support.ts";

const GUARD = critter(1, "guard", "Hex = 2 2");
const CRATE = item(2, "crate", "Hex = 3 3");
// The example's sprites have six directions.
const SQUARE = configured({ geometry: "square", ignore: ["Art"] });
const carried = (
  id: string | number,
) => ["Ownership = CritterInventory", `CritterId = ${id}`];
const inside = (
  id: string | number,
) => ["Ownership = ItemContainer", `ContainerId = ${id}`];
const mapOf = (...lines: string[]) => ({
  "Maps/camp.fomap": `[ProtoMap]\n${lines.join("\n")}\n`,
});

// deno-fmt-ignore
testTable("bounds", [
  ["accepts the corners", camp(critter(1, "guard", "Hex = 0 0"), item(2, "crate", "Hex = 19 15")), []],
  ["rejects x = width", camp(item(1, "wall", "Hex = 20 15")), ["bounds: Hex = 20 15"]],
  ["rejects y = height", camp(item(1, "wall", "Hex = 19 16")), ["bounds: Hex = 19 16"]],
  ["rejects a negative y", camp(critter(1, "guard", "Hex = 0 -1")), ["bounds: Hex = 0 -1"]],
  ["ignores a carried item's hex", camp(GUARD, item(2, "coin", "Hex = 99 99", ...carried(1))), []],
  ["finds an inherited hex", { ...axe("Hex = 50 50"), ...camp(item(1, "axe")) }, ["bounds: [$Name/Item]"]],
  ["reports no Size once", mapOf(GUARD, CRATE), ["bounds: [ProtoMap]"]],
  ["reports an empty Size once", mapOf("Size = 0 8", GUARD, CRATE), ["bounds: Size = 0 8"]],
  ["accepts an empty map without Size", mapOf("Danger = 1"), []],
  ["leaves a broken Size to its rule", mapOf("Size = 8", GUARD), ["strict-values: Size = 8"]],
  ["leaves a misspelt Size to its rule", mapOf("Sise = 8 8", GUARD), ["property-resolution: Sise = 8 8"]],
  ["leaves an absent parent to its rule", mapOf("$Parent = celar", GUARD), ["inheritance-scope: $Parent = celar"]],
  ["trusts a Size of its own", mapOf("$Parent = celar", "Size = 2 2", GUARD), ["inheritance-scope: $Parent = celar", "bounds: Hex = 2 2"]],
  ["judges the hex of an unknown prototype", camp(item(1, "crat", "Hex = 20 0")), ["prototype-resolution: $Proto = crat", "bounds: Hex = 20 0"]],
  ["leaves a broken Ownership to its rule", camp(item(1, "coin", "Hex = 99 0", "Ownership = Pocket")), ["property-overrides: Ownership = Pocket"]],
]);

// deno-fmt-ignore
testTable("ownership", [
  ["accepts both kinds of owner", camp(GUARD, CRATE, item(3, "coin", ...carried(1)), item(4, "coin", ...inside(2))), []],
  ["compares all 64 bits", camp(CRATE, item(3, "coin", ...inside(4294967298))), ["ownership-references: ContainerId = 4294967298"]],
  ["rejects id 0", camp(GUARD, item(3, "coin", ...carried(0))), ["ownership-references: CritterId = 0"]],
  ["rejects a critter as container", camp(GUARD, item(3, "coin", ...inside(1))), ["ownership-references: ContainerId = 1"]],
  ["rejects an item inside itself", camp(item(3, "crate", ...inside(3))), ["ownership-references: ContainerId = 3"]],
  ["rejects the other kind of id", camp(GUARD, item(3, "coin", "Ownership = ItemContainer", "CritterId = 1")), ["ownership-references: Ownership = ItemContainer"]],
  ["rejects an owner on a sibling map", mapOf("Size = 8 8", GUARD, "[ProtoMap]", "$Name = barn", "Size = 8 8", item(3, "coin", ...carried(1))), ["ownership-references: CritterId = 1"]],
  ["rejects a container made static", camp(item(2, "cart", "Hex = 3 3", "Static = true"), item(3, "coin", ...inside(2))), ["runtime-materialization: Static = true", "ownership-references: ContainerId = 2"]],
  ["accepts a repaired id", camp("[$Name/Critter]\n$Proto = guard", item(3, "coin", ...carried(1))), ["shared-placement-ids: [$Name/Critter]"]],
  ["reads former names", camp(GUARD, item(3, "coin", "Accessory = CritterInventory", "CritId = 9")), ["renamed-property: Accessory = CritterInventory", "renamed-property: CritId = 9", "ownership-references: CritId = 9"]],
  ["leaves a broken id to its rule", camp(GUARD, item(3, "coin", ...carried("one"))), ["property-overrides: CritterId = one"]],
  ["leaves a misspelt key to its rule", camp(GUARD, item(3, "coin", "Ownership = CritterInventory", "CriterId = 1")), ["property-overrides: CriterId = 1"]],
  ["leaves a stray owner to its rule", camp("[$Name/Criter]\n$Id = 1", item(3, "coin", ...carried(1))), ["closed-section-set: [$Name/Criter]"]],
  ["leaves an owner's prototype to its rule", camp(item(2, "crat", "Hex = 1 1"), item(3, "coin", ...inside(2))), ["prototype-resolution: $Proto = crat"]],
]);

// deno-fmt-ignore
testTable("static items", [
  ["rejects one in a container", camp(CRATE, item(3, "wall", ...inside(2))), ["static-items: Ownership = ItemContainer"]],
  ["rejects one made static", camp(GUARD, item(3, "coin", "Static = true", ...carried(1))), ["static-items: Ownership = CritterInventory"]],
  ["accepts one made dynamic", camp(GUARD, item(3, "wall", "Static = false", ...carried(1))), []],
  ["rejects any item that is nowhere", camp(item(2, "crate", "Ownership = Nowhere"), item(3, "coin", ...inside(2))), ["static-items: Ownership = Nowhere"]],
  ["blames a prototype once", { ...axe("Ownership = Nowhere"), ...camp(item(1, "axe"), item(2, "axe")) }, ["static-items: [$Name/Item]"]],
  ["warns of a shown hidden one", camp(item(1, "tripwire", "Hex = 1 1", "Hidden = false")), ["hidden-static-items: Hidden = false"]],
  ["accepts a repeated value", camp(item(1, "tripwire", "Hex = 1 1", "Hidden = true", "Static = true")), []],
  ["accepts a hidden dynamic item", camp(item(1, "crate", "Hex = 1 1", "Hidden = true"), item(2, "coin", "Hex = 1 1", "Static = false")), []],
  ["warns of one made dynamic", camp(item(1, "wall", "Hex = 1 1", "Static = false", "Hidden = true")), ["runtime-materialization: Static = false"]],
]);

// deno-fmt-ignore
testTable("multihex", [
  ["accepts the last cell", camp(item(1, "sand", "Hex = 1 1", 'MultihexMesh = "19 15"')), []],
  ["warns once of cells outside", camp(item(1, "sand", "Hex = 1 1", 'MultihexMesh = "0 16" "20 0"')), ['multihex-mesh: MultihexMesh = "0 16" "20 0"']],
  ["warns of a negative cell", camp(item(1, "sand", "Hex = 1 1", 'MultihexMesh = "-1 0"')), ['multihex-mesh: MultihexMesh = "-1 0"']],
  ["warns of an inherited cell", { ...axe('MultihexMesh = "30 0"'), ...camp(item(1, "axe", "Hex = 1 1")) }, ["multihex-mesh: [$Name/Item]"]],
  ["rejects a prototype's mesh", axe('MultihexMesh = "3"'), ['multihex-mesh: MultihexMesh = "3"']],
  ["blames a prototype's lines once", { ...axe("MultihexLines = 1"), ...camp(item(1, "axe", "Hex = 1 1")) }, ["multihex-lines-runtime: MultihexLines = 1"]],
  ["accepts many steps, and none", axe("MultihexLines = 5 200 0 0"), []],
  ["rejects a later direction", axe("MultihexLines = 1 1 6 1"), ["multihex-lines-runtime: MultihexLines = 1 1 6 1"]],
  ["accepts direction 7 on squares", { ...SQUARE, ...axe("MultihexLines = 7 1") }, []],
  ["rejects direction 8 on squares", { ...SQUARE, ...axe("MultihexLines = 8 1") }, ["multihex-lines-runtime: MultihexLines = 8 1"]],
]);

// deno-fmt-ignore
testTable("lines that end in CR alone", [
  ["are one error in a map", { "Maps/camp.fomap": "[ProtoMap]\rSize = 8 8\r" }, ["config-syntax: [ProtoMap]"]],
  ["are one error for prototypes and their uses", { "Items/axe.foitem": "# Tools\r[ProtoItem]\r$Name = adze\r", ...camp(item(1, "adze", "Hex = 1 1")) }, ["config-syntax: # Tools"]],
  ["are not a lone line with CRLF", { "Items/axe.foitem": "[ProtoItem]\r\n" }, []],
]);

const PLACED = [
  "Hex = 1 1",
  "Weight = 3",
  "Secret = x",
  "Tiny = 0",
  "Material = Wood",
  "Tag =",
];

// deno-fmt-ignore
const BY_FEATURE: [feature: string, Case[1], without: string[], withIt: string[]][] = [
  ["placementChoosesClientItems", camp(item(1, "wall", "Hex = 1 1", "Hidden = true"), item(2, "coin", "Hex = 1 1", "Static = true")), ["hidden-static-items: Hidden = true", "runtime-materialization: Static = true"], []],
  ["refusesUnsyncedOverrides", camp(item(1, "coin", "Hex = 1 1", "Tiny = 0", 'MultihexMesh = "2 2"'), item(2, "crate", ...PLACED), item(3, "wall", "Hex = 1 1", "Tiny = 5"), item(4, "coin", "Hex = 2 1", "Tiny = -128")), [], ["property-overrides: Tiny = 0", 'property-overrides: MultihexMesh = "2 2"']],
  ["refusesSpacesInIds", axe("$Name = big axe"), [], ["identifier-characters: $Name = big axe"]],
  ["refusesBothNames", { ...axe("Weight = 1", "Mass = 2"), ...camp(item(1, "coin", "Hex = 1 1", "Mass = 3", "Weight = 4"), item(2, "coin", "Hex = 1 1", "Mass = 5")) }, [], ["property-resolution: Mass = 2", "property-overrides: Weight = 4"]],
];

for (const [feature, files, without, withIt] of BY_FEATURE) {
  Deno.test(`the rules follow ${feature}`, async () => {
    using project = outpostWith(files);
    assert.deepEqual(
      await findingsWith(project, { [feature]: false }),
      without,
    );
    assert.deepEqual(await findingsWith(project, { [feature]: true }), withIt);
  });
}

Deno.test("a lone map gets the rules that need no project", async () => {
  using folder = folderWith(camp(
    critter(
      1,
      "anyone",
      "Hex = 20 2",
      "Dir = 3",
      "Mood = sour",
      "InitScript = A::B",
    ),
    item(2, "anything", "PicMap = art/any.png", ...carried(7)),
    item(3, "anything"),
  ));
  const { diagnostics, summary } = await check([folder.at("Maps/camp.fomap")]);
  assert.deepEqual(diagnostics.map(shown), [
    "bounds: Hex = 20 2",
    "direction-units: Dir = 3",
    "ownership-references: CritterId = 7",
  ]);
  const skipped = summary.notChecked.flatMap(({ rules = [] }) => rules);
  assert.ok(skipped.includes("map-format.rule.prototype-resolution"));
  assert.ok(skipped.includes("content.rule.missing-hex"));
  assert.ok(!diagnostics.some(({ rule }) => skipped.includes(rule)));
});
