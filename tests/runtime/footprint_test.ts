import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellAt, type Point, pointOf, sortCells } from "../../src/maps/cell.ts";
import { forEachFootprint } from "../../src/maps/footprint.ts";
import { type Footprints, footprints } from "../../src/runtime/footprints.ts";
import { CASES } from "../support/cases.ts";
import {
  brief,
  fobake,
  folderWith,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";
import { referenceFootprint } from "./reference_walk.ts";

const YARD = `${OUTPOST}/Maps/yard.fomap`;
const EXPECTED = JSON.parse(
  Deno.readTextFileSync(`${CASES}/outpost-baked/yard-footprints.json`),
);

for (const engine of ["2026-08", "2026-10"]) {
  Deno.test(`footprint prints the yard's cells under ${engine}`, () => {
    const { code, stdout } = fobake([
      "footprint",
      YARD,
      "--engine",
      engine,
      "--format",
      "json",
    ]);
    const { maps: [{ name, items }], ...rest }: Footprints = JSON.parse(stdout);
    assert.deepEqual([code, name, rest], [0, "yard", {}]);
    assert.deepEqual(
      Object.fromEntries(items.map(({ id, cells }) => [id, cells])),
      EXPECTED[engine],
    );
  });
}

const between = (min: number, max: number) => fc.integer({ min, max });
const point = fc.tuple(between(-3, 14), between(-3, 14));
const grid = fc.record({
  width: fc.oneof(between(0, 12), fc.constant(12)),
  height: fc.oneof(between(0, 12), fc.constant(12)),
  directionCount: fc.constantFrom(6, 8),
  walksLinesFromMesh: fc.boolean(),
});
const line = fc.tuple(
  between(0, 9),
  fc.oneof(between(0, 4), between(0, 255)),
);
const item = fc.record({
  anchor: point,
  mesh: fc.array(point),
  lines: fc.array(line, { maxLength: 5 }),
});
/** As the mapper saves them, by y and then x, which may yet repeat a cell. */
const saved = fc.array(fc.tuple(between(-1, 30), between(0, 11)), {
  minLength: 2,
  maxLength: 14,
})
  .map((cells) =>
    cells.map(([x, y]): Point => [x % 12, y]).sort((a, b) =>
      a[1] - b[1] || a[0] - b[0]
    )
  )
  .map(([anchor, ...mesh]) => ({ anchor, mesh, lines: [] }));

Deno.test("footprints agree with a plain walk, on and past the map's edges", async () => {
  await fc.assert(
    fc.property(
      grid,
      fc.array(fc.oneof(item, saved), { maxLength: 4 }),
      (grid, items) => {
        const shapes = items.map(({ anchor, mesh, lines }) => ({
          hex: cellAt(...anchor),
          mesh: Int32Array.from(mesh, (cell) => cellAt(...cell)),
          lines: Uint8Array.from(lines.flat()),
        }));
        const found: Point[][] = [];
        forEachFootprint(grid, shapes, (_, cells) => {
          found.push(Array.from(sortCells(cells), pointOf));
        });
        assert.deepEqual(
          found,
          items.map((item) => referenceFootprint({ ...grid }, item)),
        );
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("so do those of whole maps, wherever an item's cells are written", async () => {
  const placed = fc.record({
    shape: fc.oneof(item, saved, saved),
    inherits: fc.subarray(["Hex", "MultihexMesh", "MultihexLines"]),
    other: fc.constantFrom("", "", "Count = 2", "Ownership = Nowhere"),
  });
  const maps = await fc.sample(fc.array(placed, { maxLength: 9 }), {
    seed: 1,
    numRuns: 300,
  });
  let prototypes = "", text = "";
  maps.forEach((items, map) => {
    text +=
      `[ProtoMap]\n$Name = m${map}\nSize = 12 11\n[$Name/Critter]\n$Id = 99\n$Proto = guard\nHex = 1 1\n`;
    items.forEach(({ shape: { anchor, mesh, lines }, inherits, other }, at) => {
      const written = Object.entries({
        Hex: anchor.join(" "),
        MultihexMesh: mesh.map((cell) => `"${cell.join(" ")}"`).join(" "),
        MultihexLines: lines.flat().join(" "),
      }).filter(([, value]) => value !== "");
      const linesOf = (isInherited: boolean) =>
        written.filter(([key]) => inherits.includes(key) === isInherited)
          .map(([key, value]) => `${key} = ${value}\n`).join("");
      prototypes += `[ProtoItem]\n$Name = p${map}_${at}\n${linesOf(true)}`;
      text += `[$Name/Item]\n$Id = ${at + 1}\n$Proto = p${map}_${at}\n${
        linesOf(false)
      }${other}\n`;
    });
  });
  using project = outpostWith({
    "Items/all.foitem": prototypes,
    "Maps/all.fomap": text,
  });
  const found = await footprints(project.at("Maps/all.fomap"), {
    engine: "2026-10",
    check: false,
  });
  const grid = {
    width: 12,
    height: 11,
    directionCount: 6,
    walksLinesFromMesh: true,
  };
  assert.deepEqual(
    found.maps.map(({ items }) => items),
    maps.map((items) =>
      items.flatMap(({ shape, other }, at) =>
        other.startsWith("Ownership")
          ? []
          : { id: `${at + 1}`, cells: referenceFootprint(grid, shape) }
      )
    ),
  );
});

Deno.test("a square game walks its own directions", async () => {
  using project = outpostWith({
    "fobake.json": '{ "engine": "2026-08", "geometry": "square" }',
  });
  const { maps } = await footprints(project.at("Maps/yard.fomap"));
  assert.deepEqual(maps[0].items.at(-1), {
    id: "14",
    cells: [[0, 26], [0, 28], [1, 25]],
  });
});

Deno.test("errors of the map and of what it places come with the footprints", async () => {
  using project = outpostWith({
    "Items/a.foitem": "[ProtoItem]\nMultihexLines = 2 x\n",
    "Items/unused.foitem": "[ProtoItem]\nCount = x\n",
    "Maps/camp.fomap":
      "[ProtoMap]\nSize = 9 9\n[$Name/Item]\n$Proto = a\n[$Name/Item]\n$Proto = gone\n",
  });
  const { diagnostics } = await footprints(project.at("Maps/camp.fomap"));
  assert.deepEqual(diagnostics?.map(brief), [
    "strict-values Items/a.foitem:2",
    "prototype-resolution Maps/camp.fomap:6",
  ]);
  assert.equal(fobake(["footprint", project.at("Maps/camp.fomap")]).code, 1);
});

Deno.test("a call that names no map of a project is refused", async () => {
  using loose = folderWith({ "a.fomap": "[ProtoMap]\n" });
  await assert.rejects(footprints(loose.at("a.fomap")), /in no project/);
  await assert.rejects(footprints(`${OUTPOST}/Items`), /No map in/);
  await assert.rejects(
    footprints(YARD, { map: "yrad" }),
    /No map "yrad".*yard/,
  );
});
