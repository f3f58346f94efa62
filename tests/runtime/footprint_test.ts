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

Deno.test("footprints agree with a plain walk, on and past the map's edges", async () => {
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
  // As the mapper saves them, by y and then x, which may yet repeat a cell.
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
