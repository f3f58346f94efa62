import assert from "node:assert/strict";
import { cellAt, type Point } from "../../src/maps/cell.ts";
import type { Entity } from "../../src/runtime/entities.ts";
import { spiral } from "../../src/runtime/free_hex.ts";
import { explainHex, materialize } from "../../src/runtime/materialize.ts";
import { outpostOn } from "../profiles/checkout.ts";
import { fobake, OUTPOST, outpostWith } from "../support/projects.ts";
import { step } from "./reference_walk.ts";

const YARD = `${OUTPOST}/Maps/yard.fomap`;

/** Each placement is `prototype; line; line…`, and has its position as its id. */
function camp(header: string, ...placements: string[]) {
  const sections = placements.map((text, at) =>
    `[$Name/${text.startsWith("guard") ? "Critter" : "Item"}]\n$Id = ${
      at + 1
    }\n$Proto = ${text}`
  );
  const text = [`[ProtoMap]\nSize = 12 12\n${header}`, ...sections].join("\n");
  return { "Maps/camp.fomap": `${text.replaceAll("; ", "\n")}\n` };
}

async function materialized(files: Record<string, string>) {
  using project = outpostWith(files);
  return (await materialize(project.at("Maps/camp.fomap"))).maps[0];
}

const outline = ({ id, runtimeId, items }: Entity): string =>
  `${id}>${runtimeId}${items.map((item) => `(${outline(item)})`).join("")}`;

Deno.test("critters get ids first, then items on hexes, then children", async () => {
  const { maps: [yard] } = await materialize(YARD);
  assert.deepEqual(yard.critters.map(outline), ["1>1(2>5)", "5>2"]);
  assert.deepEqual(yard.items.map(outline), ["4294967300>3(4>6)", "14>4"]);
  assert.deepEqual(yard.staticItems.map(({ id }) => id), [
    "10",
    "11",
    "12",
    "13",
  ]);
  assert.deepEqual(yard.dropped, []);
});

Deno.test("the grid has each cell's flags and the static items behind them", async () => {
  const { grid } = await materialized(camp(
    "",
    "sand; Hex = 1 1",
    "fence; Hex = 1 1; MultihexLines = 2 1",
    "wall; Hex = 1 2; NoBlock = true",
    "tripwire; Hex = 0 5",
    "crate; Hex = 7 7",
    "wall; Hex = 8 8; Static = false",
  ));
  assert.deepEqual(grid.map(Object.values), [
    [[0, 5], false, false, true, false, ["4"]],
    [[1, 1], true, false, false, false, ["2"]],
    [[1, 2], true, true, false, false, ["2", "3"]],
  ]);
});

Deno.test("the scroll area's edges block lines as thick as the setting says", async () => {
  const main = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`);
  // Of the four edges, only the top one, at y + x / 2 = 3, crosses the map.
  const map = camp("ScrollAxialArea = -100 3 200 100");
  for (
    const [setting, rows] of [["", [2, 3, 4]], ["Hex.ScrollBlockSize = 0\n", [
      3,
    ]]] as const
  ) {
    const { grid } = await materialized({
      ...map,
      "Outpost.fomain": setting + main,
    });
    const column = (x: number) =>
      grid.filter(({ hex }) => hex[0] === x).map(({ hex }) => hex[1]);
    assert.deepEqual([column(1), column(4)], [rows, rows.map((y) => y - 2)]);
    assert.ok(
      grid.every((cell) =>
        cell.scrollBlock && cell.blocksMovement && !cell.blocksShots
      ),
    );
  }
});

Deno.test("what the server drops, merges or fails on is named", async () => {
  const within = (id: number) =>
    `coin; Ownership = ItemContainer; ContainerId = ${id}`;
  const { dropped, items } = await materialized(camp(
    "",
    "guard",
    "crate",
    "wall; Hex = 5 5",
    `${within(2)}; Count = 9`,
    within(2),
    within(99),
    within(3),
    within(4),
    within(1),
    "crate; Hex = 12 0",
    "wall; Ownership = ItemContainer",
    "coin; Ownership = Nowhere",
  ));
  assert.deepEqual(
    dropped.map(({ id, outcome, reason }) => `${id} ${outcome}: ${reason}`),
    [
      "5 merged: it joins the stack of item 4",
      "6 dropped: ContainerId 99 is not on this map",
      "7 dropped: ContainerId 3 is static",
      "8 dropped: ContainerId 4 is itself inside something",
      "9 fatal: ContainerId 1 is a critter",
      "10 fatal: hex 12 0 is outside the 12x12 map",
      "11 fatal: it is static, but not on a hex",
      "12 fatal: it is owned by nothing",
    ],
  );
  const [{ count, writtenCount }] = items[0].items;
  assert.deepEqual([count, writtenCount], [2, 9]);
});

Deno.test("an engine that leaves stacks to scripts merges none", async () => {
  const coin = "coin; Ownership = ItemContainer; ContainerId = 1";
  using project = outpostOn(
    { "Source/Server/ItemManager.cpp": "" },
    camp("", "crate", coin, coin),
  );
  const { maps } = await materialize(project.at("Maps/camp.fomap"));
  assert.deepEqual(maps[0].items.map(outline), ["1>1(2>2)(3>3)"]);
});

Deno.test("a critter steps off a blocked hex, unless it is walled in", async () => {
  const { critters } = await materialized(camp(
    "",
    "wall; Hex = 2 2",
    "guard; Hex = 2 2",
    "guard; Hex = 2 3; Multihex = 1",
    "crate; Hex = 8 8",
    "guard; Hex = 8 8",
    "guard; Hex = 9 9; Multihex = 2000000000",
  ));
  assert.deepEqual(critters.map(({ hex, movedFrom }) => [hex, movedFrom]), [
    [[1, 2], [2, 2]],
    [[1, 4], [2, 3]],
    [[8, 8], undefined],
    [[9, 9], undefined],
  ]);
});

Deno.test("a spiral covers just the hexes within its radius, each once", () => {
  for (const directions of [6, 8]) {
    for (const centre of [[4, 4], [5, 4]] as Point[]) {
      let reached = [centre];
      for (let radius = 1; radius <= 3; radius++) {
        reached = reached.flatMap((
          at,
        ) => [
          at,
          ...Array.from(
            { length: directions },
            (_, to) => step(at, to, directions),
          ),
        ]);
        assert.deepEqual(
          Array.from(spiral(cellAt(...centre), radius, directions), String)
            .sort(),
          [...new Set(reached.map(String))].sort(),
        );
      }
    }
  }
});

Deno.test("a hex is explained by the profile's footprints, generated items included", async () => {
  const isBlocked = async (hex: Point, engine: string) =>
    (await explainHex(YARD, hex, { engine })).maps[0].blocksMovement;
  assert.equal(await isBlocked([9, 22], "2026-08"), false);
  assert.equal(await isBlocked([9, 22], "2026-10"), true);
  assert.equal(await isBlocked([12, 12], "2026-10"), false);
  await assert.rejects(explainHex(YARD, [40, 0]), /yard is 40x30/);
  assert.equal(
    fobake(["materialize", YARD, "--at", "0,26"]).stdout,
    "yard 0,26: blocks movement and shots\n  generated item 14 cart (line 65) at 1,25 blocks movement and shots\n",
  );
  assert.equal(fobake(["materialize", YARD, "--at", "3"]).code, 2);
});

Deno.test("a map of a billion cells is refused", async () => {
  await assert.rejects(
    materialized(camp("Size = 32767 32767")),
    /the limit is/,
  );
});
