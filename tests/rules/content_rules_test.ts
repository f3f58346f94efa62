import assert from "node:assert/strict";
import * as fc from "fast-check";
import { applyFixes } from "../../src/diagnostics/edits.ts";
import { axe, camp, critter, item } from "../../src/rules/examples.ts";
import { findOddCharacters } from "../../src/syntax/odd_characters.ts";
import { bytesOf } from "../support/projects.ts";
import { findingsOn, testTable } from "./support.ts";

const GUARD = critter(1, "guard", "Hex = 2 2");
const held = (id: number, owner: number, slot: string) =>
  item(
    id,
    "knife",
    "Ownership = CritterInventory",
    `CritterId = ${owner}`,
    `CritterSlot = ${slot}`,
  );
const BLOCKED = "critter-blocked: [$Name/Critter]";

// deno-fmt-ignore
testTable("placements:", [
  ["an item may say 0 0", camp(item(1, "crate", "Hex = 0 0")), []],
  ["a tile needs no Hex", camp(item(1, "sand")), []],
  ["a broken Hex is not a missing one", camp(item(1, "crate", "Hex = 1")), ["property-overrides: Hex = 1"]],
  ["a misspelt Hex is not a missing one", camp(item(1, "crate", "hex = 1 1")), ["property-overrides: hex = 1 1"]],
  ["an inventory holds many", camp(GUARD, held(2, 1, "Inventory"), held(3, 1, "Inventory")), []],
  ["each critter has its slots", camp(GUARD, critter(2, "guard", "Hex = 3 3"), held(3, 1, "Main"), held(4, 2, "Main")), []],
  ["a slot is one by number or name", camp(GUARD, held(2, 1, "Belt"), held(3, 1, "5")), ["slot-conflict: CritterSlot = 5"]],
  ["two obstacles block once", camp(GUARD, item(2, "wall", "Hex = 2 2"), item(3, "well", "Hex = 2 2")), [BLOCKED]],
  ["lines block", camp(GUARD, item(2, "fence", "Hex = 2 0")), [BLOCKED]],
  ["a floor or a crate does not block", camp(GUARD, item(2, "sand", "Hex = 2 2"), item(3, "crate", "Hex = 2 2")), []],
  ["a placement's NoBlock counts", camp(GUARD, item(2, "wall", "Hex = 2 2", "NoBlock = true")), []],
  ["a wall 256 hexes away does not block", { "Maps/camp.fomap": `[ProtoMap]\nSize = 300 9\n${GUARD}\n${item(2, "wall", "Hex = 258 2")}\n` }, []],
  ["a corpse may lie in a wall", camp(critter(1, "guard", "Hex = 2 2", "Condition = Dead"), item(2, "wall", "Hex = 2 2")), []],
  ["a knocked-out critter takes its hex", camp(GUARD, critter(2, "guard", "Hex = 2 2", "Condition = Knockout")), ["critter-overlap: [$Name/Critter]"]],
  ["broken hexes do not overlap", camp(critter(1, "guard", "Hex = a"), critter(2, "guard", "Hex = b")), ["property-overrides: Hex = a", "property-overrides: Hex = b"]],
  ["Dir 0 and 6 are degrees", camp(critter(1, "guard", "Hex = 1 1", "Dir = 0"), critter(2, "guard", "Hex = 2 2", "Dir = 6")), []],
  ["Dir 1 and 5 are sides", camp(critter(1, "guard", "Hex = 1 1", "Dir = 1"), critter(2, "guard", "Hex = 2 2", "Dir = 5")), ["direction-units: Dir = 1", "direction-units: Dir = 5"]],
  ["copies are equal in any order", camp(item(1, "coin", "Hex = 1 1", "Count = 2"), item(2, "coin", "Count = 2", "Hex = 1 1"), item(3, "coin", "Count = 3", "Hex = 1 1")), ["duplicate-placement: [$Name/Item]"]],
  ["meshes tell copies apart", camp(item(1, "sand", "Hex = 1 1", 'MultihexMesh = "2 2"'), item(2, "sand", "Hex = 1 1", 'MultihexMesh = "2 3"')), []],
]);

// deno-fmt-ignore
testTable("inert-script", [
  ["finds a static script on a dynamic item", camp(item(1, "coin", "Hex = 1 1", "StaticScript = Outpost::Drink")), ["inert-script: StaticScript = Outpost::Drink"]],
  ["finds a trigger turned off", camp(item(1, "tripwire", "Hex = 1 1", "IsTrigger = false")), ["inert-script: IsTrigger = false"]],
  ["accepts a script taken away", camp(item(1, "tripwire", "Hex = 1 1", "IsTrigger = false", "TriggerScript =")), []],
  ["blames a prototype once", { ...axe("$Parent = crate", "Static = true"), ...camp(item(1, "axe", "Hex = 1 1", "IsTrigger = true")) }, ["inert-script: Static = true"]],
  ["finds it between two parents", axe("$Parent = crate wall"), ["inert-script: [ProtoItem]"]],
]);

// deno-fmt-ignore
testTable("lines:", [
  ["a key may repeat its value", axe("Weight = 4", "Weight = 4"), []],
  ["a placement's second Hex wins", camp(item(1, "crate", "Hex = 1 1", "Hex = 2 2")), ["duplicate-key: Hex = 2 2"]],
  ["an anchor's key is reported once", { "Maps/camp.fomap": "[ProtoMap]\nSize = 8 8\nSize = 9 9\n" }, ["duplicate-key: Size = 9 9"]],
  ["any script of UTF-8 is fine", axe("Label = \tНож 刀 🔪\r"), []],
  ["a control character is not", axe("Label = a\x1Bb\x00"), ["text-encoding: Label = a\x1Bb\x00"]],
  ["nor is Windows-1251", { "Items/axe.foitem": Uint8Array.of(...bytesOf("[ProtoItem]\nLabel = "), 0xcd, 0xee) }, ["text-encoding: Label = \uFFFD\uFFFD"]],
]);

Deno.test("odd characters are those that a decoder finds", async () => {
  const piece = fc.oneof(
    fc.constant([..."plain\t \r"].map((letter) => letter.charCodeAt(0))),
    fc.constant([0x0a]),
    fc.string({ unit: "binary", maxLength: 1 }).map((
      text,
    ) => [...bytesOf(text)]),
    fc.array(fc.integer({ min: 0, max: 0xff }), { maxLength: 4 }),
    fc.constantFrom(
      [0xc0, 0x80],
      [0xed, 0xa0, 0x80],
      [0xf4, 0x90, 0x80, 0x80],
      [0xef, 0xbf, 0xbd],
      [0xc2, 0x85],
    ),
  );
  const decode = (bytes: Uint8Array) =>
    new TextDecoder().decode(bytes).split("\n");
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Uint8Array.from(pieces.flat());
      const wanted = decode(bytes).flatMap((line, index) =>
        /(?![\t\r])[\p{Cc}\uFFFD]/u.test(line) ? [index + 1] : []
      );
      const found = findOddCharacters(bytes).map(({ start }) =>
        decode(bytes.subarray(0, start)).length
      );
      assert.deepEqual(found, wanted);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

const family = (parent: string, child: string) =>
  `${parent}\n[ProtoItem]\n$Name = adze\n$Parent = axe\n${child}`;

// Mass sorts before Weight, and IsHidden after Hidden.
// deno-fmt-ignore
const RENAMES: [name: string, before: string, after: string][] = [
  ["renames a key", "Mass=4  # kg", "Weight=4  # kg"],
  ["renames every line of it", "Mass = 4\nMass = 4\nBlockLines = 1 1\nBlockLines += 2 2", "Weight = 4\nWeight = 4\nMultihexLines = 1 1\nMultihexLines += 2 2"],
  ["leaves a section with both names", "Mass = 4\nWeight = 5", "Mass = 4\nWeight = 5"],
  ["leaves a child that loses", family("Weight = 4", "Mass = 5"), family("Weight = 4", "Mass = 5")],
  ["leaves a parent that wins", family("IsHidden = true", "Hidden = false"), family("IsHidden = true", "Hidden = false")],
  ["renames a parent that loses", family("Mass = 4", "Weight = 5"), family("Weight = 4", "Weight = 5")],
  ["renames a child before its parent", family("Mass = 4", "Mass = 5"), family("Mass = 4", "Weight = 5")],
  ["renames a parent before its child", family("IsHidden = true", "IsHidden = false"), family("Hidden = true", "IsHidden = false")],
];

for (const [name, before, after] of RENAMES) {
  Deno.test(`the fix of renamed-property ${name}`, async () => {
    const [files, wanted] = [axe(before), axe(after)];
    const fixes = (await findingsOn(files)).map(({ fix = [] }) => fix);
    const { bytes } = applyFixes(bytesOf(files["Items/axe.foitem"]), fixes);
    assert.equal(new TextDecoder().decode(bytes), wanted["Items/axe.foitem"]);
  });
}

Deno.test("a file with a merge conflict gets no fix", async () => {
  const found = await findingsOn(
    axe(
      "Mass = 4",
      "<<<<<<< a",
      "Tiny = 1",
      "=======",
      "Weight = 5",
      ">>>>>>> b",
    ),
  );
  assert.deepEqual(found.map(({ severity, fix }) => [severity, fix]), [[
    "note",
    undefined,
  ], ["error", undefined]]);
});
