// Text that the engine skips or reads otherwise, and messages that name the cause.
import assert from "node:assert/strict";
import { findingsOn, testTable } from "./support.ts";

const map = (text: string) => ({ "Maps/z.fomap": `[ProtoMap]\n${text}\n` });
const placed = (text: string) =>
  map(`Size = 8 8\n[$Name/Item]\n$Id = 1\n$Proto = crate\n${text}`);
const item = (text: string) => ({ "Items/z.foitem": `[ProtoItem]\n${text}\n` });

testTable("a $ key", [
  ["that is misspelt is a warning", item("$Parnet = crate\n$Txet engl = Z"), [
    "config-syntax: $Parnet = crate",
    "config-syntax: $Txet engl = Z",
  ]],
  ["of a placement does nothing in a prototype", item("$Proto = crate"), [
    "config-syntax: $Proto = crate",
  ]],
  [
    "of a prototype does nothing in a placement",
    placed("Hex = 1 1\n$Parent = cart"),
    [
      "config-syntax: $Parent = cart",
    ],
  ],
  ["is checked in an anchor, once", map("Size = 8 8\n$name = y"), [
    "config-syntax: $name = y",
  ]],
  ["of a game's own passes", item("$Author = me\n$Text engl = Z"), []],
]);

for (const file of ["Items/z.foitem", "Maps/z.foitem"]) {
  Deno.test(`a nested section in ${file} is a prototype file's error`, async () => {
    const found = await findingsOn({
      [file]: "[ProtoItem]\n$Name = z\n[z/Item]\nWeight = x\n",
    });
    assert.deepEqual(
      found.map(({ rule, severity, line }) => [rule, severity, line]),
      [
        ["prototype-format.rule.config-syntax", "error", 3],
      ],
    );
  });
}

for (
  const [name, files] of Object.entries({
    "HexX under current headers": placed("HexX = 1\nHexY = 1"),
    "Width and no placement": map("Width = 8\nHeight = 8"),
  })
) {
  Deno.test(`a map with ${name} is one finding, of its dialect`, async () => {
    assert.deepEqual((await findingsOn(files)).map(({ message }) => message), [
      "The map is in an early flat dialect, with HexX, Width or [Tile]",
    ]);
  });
}

Deno.test("an id that collides through a migration rule is told so", async () => {
  const [{ message }] = await findingsOn(item("$Name = old_crate"));
  assert.equal(
    message,
    'Item "crate" is already declared: a MigrationRule renames "old_crate" to it',
  );
});

Deno.test("an unsafe map name is told its character", async () => {
  const [{ hint }] = await findingsOn(map("$Name = a,b:c%\nSize = 8 8"));
  assert.equal(hint, "Write it without the character :");
});
