// What each difference does to the output. These follow the engine's source;
// no real output of a later engine was at hand.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Symbols } from "../../src/core/symbols.ts";
import { outpostWith } from "../support/projects.ts";
import { baked, outpostOn } from "./checkout.ts";

const symbols = new Symbols();
const byHash = (names: Iterable<string>) =>
  symbols.sortByHash(Array.from(names, (name) => symbols.of(name))).map((
    symbol,
  ) => symbols.text(symbol));
const item = (name: string, ...lines: string[]) =>
  `[ProtoItem]\n$Name = ${name}\n${lines.join("\n")}\n`;

Deno.test("2026-10 maps have a header, and the client all strings by their bytes", async () => {
  // In UTF-16 the emoji would come first.
  const camp =
    "[ProtoMap]\nSize = 9 9\n[$Name/Item]\n$Proto = wall\nTag = 😀\nPassword = ＄\nCursor = zz\n";
  using before = outpostWith({ "Maps/camp.fomap": camp });
  using after = outpostWith({ "Maps/camp.fomap": camp });
  const old = await baked(before), later = await baked(after, "2026-10");
  for (const side of ["server", "client"] as const) {
    const start = later.bytes(`Maps/yard.fomap-bin-${side}`).subarray(0, 8);
    assert.equal(Buffer.from(start).toString("hex"), "464f4d4201000000");
    assert.deepEqual(
      later.map("yard", side).items,
      old.map("yard", side).items,
    );
  }
  assert.deepEqual(
    later.map("yard", "server").strings,
    old.map("yard", "server").strings,
  );
  assert.deepEqual(later.map("camp", "client").strings, [
    "art/walls/wall.tga",
    "zz",
    "＄",
    "😀",
  ]);
  assert.ok(later.map("yard", "client").strings.includes("halt"));
});

Deno.test("2026-10 packs are in hash order, and the client has the server's strings", async () => {
  const files = { "Items/a.foitem": item("a", "Cursor = hand") };
  using before = outpostWith(files), after = outpostWith(files);
  const old = await baked(before), later = await baked(after, "2026-10");
  assert.deepEqual(
    later.pack("client").strings,
    byHash(
      new Set([...old.pack("client").strings, ...old.pack("server").strings]),
    ),
  );
  for (const side of ["server", "mapper"]) {
    assert.deepEqual(later.pack(side).strings, old.pack(side).strings);
  }
  const types = Map.groupBy(
    later.pack("server").prototypes,
    ({ type }) => type,
  );
  assert.deepEqual([...types.keys()], byHash(types.keys()));
  for (const group of types.values()) {
    const names = group.map(({ name }) => name);
    assert.deepEqual(names, byHash(names));
  }
  // `RemovedStaticItemIds` is one more empty slot, in maps alone.
  for (const { type, name, blob } of old.pack("server").prototypes) {
    const grown = types.get(type)!.find((other) => other.name === name)!.blob;
    assert.equal(grown.length - blob.length, type === "Map" ? 4 : 0);
  }
});

Deno.test("a repeated ancestor undoes an override only in 2026-08", async () => {
  const diamond = item("base", "Count = 1") +
    item("left", "$Parent = base", "Count = 2") +
    item("right", "$Parent = base") + item("child", "$Parent = left right");
  for (const [engine, twin] of [["2026-08", "base"], ["2026-10", "left"]]) {
    using project = outpostWith({ "Items/diamond.foitem": diamond });
    const { prototypes } = (await baked(project, engine)).pack("server");
    const blobOf = (id: string) =>
      prototypes.find(({ name }) => name === id)!.blob;
    assert.deepEqual(blobOf("child"), blobOf(twin));
  }
});

Deno.test("a later engine chooses the client's items by the placement", async () => {
  const camp = "[ProtoMap]\nSize = 9 9\n" + [
    "wall\nHidden = true",
    "crate\nStatic = true",
    "tripwire\nHidden = false",
    "wall\nStatic = false",
  ].map((lines, at) => `[$Name/Item]\n$Id = ${at + 1}\n$Proto = ${lines}\n`)
    .join("");
  for (
    const [baker, ids] of [["proto->GetStatic()", [1n, 4n]], ["", [
      2n,
      3n,
    ]]] as const
  ) {
    using project = outpostOn({ "Source/Tools/MapBaker.cpp": baker }, {
      "Maps/camp.fomap": camp,
    });
    const { items } = (await baked(project)).map("camp", "client");
    assert.deepEqual(items.map(({ id }) => id), ids);
  }
});

Deno.test("a later engine's custom entities have ExplicitlyPersistent", async () => {
  const game = {
    "Scripts/Quest.fos":
      "///@ Entity Common Quest HasProtos\n///@ Property Quest Common uint8 Step\n",
    "Items/quest.fopro": "[ProtoQuest]\nStep = 7\n",
  };
  for (
    const [source, offset] of [["", 16], ["ExplicitlyPersistent", 17]] as const
  ) {
    using project = outpostOn({ "Source/Common/EngineBase.cpp": source }, game);
    const { blob } = (await baked(project)).pack("server").prototypes.find((
      { type },
    ) => type === "Quest")!;
    // The start of the blob's first run.
    assert.equal(Buffer.from(blob).readUInt32LE(5), offset);
  }
});

Deno.test("a value past Min or Max is refused where the engine has ranges", async () => {
  const game = {
    "Scripts/Range.fos":
      "///@ Property Item Common float32 Heat Min = -1.5 Max = 10\n",
    "Items/a.foitem": ["-1.5", "-1.6", "10", "11"].map((value, at) =>
      item(`a${at}`, `Heat = ${value}`)
    ).join(""),
  };
  for (
    const [source, lines] of [["", []], ["_checkMinValue", [6, 12]]] as const
  ) {
    using project = outpostOn({ "Source/Common/Properties.cpp": source }, game);
    assert.deepEqual(
      (await baked(project)).errors.map(({ line }) => line),
      lines,
    );
  }
});
