// Shows the ids of `BEHAVIOURS`, by reading back what is baked.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { bake } from "../../mod.ts";
import { readBakedMap } from "../../src/baked/map.ts";
import { readPrototypePack } from "../../src/baked/prototype_pack.ts";
import type { Example } from "../../src/diagnostics/rule.ts";
import { axe, camp, critter, item } from "../../src/rules/examples.ts";
import { brief, OUTPOST, outpostWith } from "../support/projects.ts";

async function baked(files: Example) {
  const project = outpostWith(files);
  const { diagnostics } = await bake(project.root, { out: project.at("out") });
  const read = (path: string) => Deno.readFileSync(project.at("out", path));
  const pack = (side = "server") =>
    readPrototypePack(read(`Protos/Protos.fopro-bin-${side}`));
  return {
    findings: diagnostics.map(brief),
    has: (path: string) => existsSync(project.at("out", path)),
    pack,
    blobOf: (name: string) =>
      pack().prototypes.find((found) => found.name === name)!.blob,
    camp: () => readBakedMap(read("Maps/camp.fomap-bin-server"), "server"),
    [Symbol.dispose]: project[Symbol.dispose],
  };
}

const prototypes = (...bodies: string[]) => ({
  "Items/more.foitem": bodies.map((body) => `[ProtoItem]\n$Name = ${body}\n`)
    .join(""),
});

Deno.test("normalized-order: critters load first, wherever they stand", async () => {
  const [guard, crate] = [
    critter(5, "guard", "Hex = 1 1"),
    item(5, "crate", "Hex = 2 2"),
  ];
  using itemFirst = await baked(camp(crate, guard));
  using critterFirst = await baked(camp(guard, crate));
  const { critters, items } = itemFirst.camp();
  assert.deepEqual([critters[0].id, items[0].id], [5n, 6n]);
  assert.deepEqual(itemFirst.camp(), critterFirst.camp());
});

Deno.test("error-aggregation: one run finds all, and withholds what they touch", async () => {
  using game = await baked({
    ...camp(item(1, "crat", "Hex = 1 1"), item(2, "crate", "Hex = 99 1")),
    "Maps/barn.fomap": `[ProtoMap]\nSize = 8 8\n${
      item(1, "axe", "Hex = 1 1")
    }\n`,
    ...axe("Weight = heavy"),
  });
  assert.deepEqual(game.findings, [
    "strict-values Items/axe.foitem:2",
    "prototype-resolution Maps/camp.fomap:6",
    "bounds Maps/camp.fomap:12",
  ]);
  for (const side of ["server", "client"]) {
    const written = ["camp", "barn", "yard"].filter((map) =>
      game.has(`Maps/${map}.fomap-bin-${side}`)
    );
    assert.deepEqual(written, ["yard"]);
  }
});

Deno.test("file-filter: the configured extensions choose the files", async () => {
  const files = { "Items/adze.tool": "[ProtoItem]\n" };
  const settings = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`).replace(
    "focr foitem",
    "focr foitem tool",
  );
  using usual = await baked(files);
  using extended = await baked({ ...files, "Outpost.fomain": settings });
  const hasAdze = [usual, extended].map(({ pack }) =>
    pack().prototypes.some(({ name }) => name === "adze")
  );
  assert.deepEqual(hasAdze, [false, true]);
});

Deno.test("inheritance-precedence: later parents, then the child, win", async () => {
  using game = await baked(prototypes(
    "first\nTiny = 1\nWeight = 1\nPrice = 1",
    "second\nWeight = 2\nPrice = 2",
    "child\n$Parent = first second\nPrice = 3",
    "flat\nTiny = 1\nWeight = 2\nPrice = 3",
  ));
  assert.deepEqual(game.blobOf("child"), game.blobOf("flat"));
  assert.notDeepEqual(game.blobOf("child"), game.blobOf("second"));
});

Deno.test("proto-migration: a former id bakes as the current one", async () => {
  const naming = (id: string) =>
    baked({
      ...axe(`$Parent = ${id}`),
      ...camp(item(1, id, "Hex = 1 1")),
      "Items/box.fopro": `[Recipe]\nResult = ${id}\n`,
    });
  using former = await naming("old_crate");
  using current = await naming("crate");
  assert.deepEqual(former.findings, []);
  assert.deepEqual([former.pack(), former.camp()], [
    current.pack(),
    current.camp(),
  ]);
});

Deno.test("side-specific-output: each side gets its own properties", async () => {
  const values = ["for_both", "for_server", "for_client"];
  using game = await baked(
    axe("Tag = for_both", "Password = for_server", "Cursor = for_client"),
  );
  const heldBy = (side: string) =>
    values.filter((value) => game.pack(side).strings.includes(value));
  assert.deepEqual(heldBy("server"), ["for_both", "for_server"]);
  assert.deepEqual(heldBy("client"), ["for_both", "for_client"]);
  assert.deepEqual(heldBy("mapper"), values);
});
