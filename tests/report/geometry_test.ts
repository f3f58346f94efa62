import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellAt } from "../../src/maps/cell.ts";
import { depthOf, DrawLayer } from "../../src/report/draw_order.ts";
import {
  cellUnder,
  centreOf,
  directionAt,
  directionNames,
  mirrorOf,
  outlineOf,
} from "../../src/report/geometry.ts";
import { frameAt, posesOf } from "../../src/report/playback.ts";

const HEXES = { directionCount: 6, cellWidth: 32, cellHeight: 16 };
const SQUARES = { ...HEXES, directionCount: 8 };

Deno.test("a cell's centre is where the client puts it", () => {
  const cases = [
    [HEXES, 1, 0, -32, 0],
    [HEXES, 2, 0, -48, 12],
    [HEXES, 0, 1, 16, 12],
    [HEXES, 21, 16, -256, 312],
    [SQUARES, 1, 0, -16, 8],
    [SQUARES, 3, 5, 32, 64],
  ] as const;
  for (const [geometry, column, row, x, y] of cases) {
    assert.deepEqual(centreOf(geometry, cellAt(column, row)), { x, y });
  }
});

Deno.test("every point inside a cell's outline is of that cell", async () => {
  const coordinate = fc.integer({ min: -5, max: 600 }),
    share = fc.integer({ min: 0, max: 100 });
  const geometries = fc.constantFrom(HEXES, SQUARES, {
    ...HEXES,
    cellWidth: 48,
    cellHeight: 24,
  });
  await fc.assert(
    fc.property(
      geometries,
      coordinate,
      coordinate,
      fc.nat(),
      share,
      (geometry, x, y, edge, along) => {
        const cell = cellAt(x, y), centre = centreOf(geometry, cell);
        const corners = outlineOf(geometry);
        const [a, b] = [edge, edge + 1].map((at) =>
          corners[at % corners.length]
        );
        const inside = (axis: "x" | "y") =>
          centre[axis] + (a[axis] + (b[axis] - a[axis]) * along / 100) * 0.98;
        assert.equal(
          cellUnder(geometry, { x: inside("x"), y: inside("y") }),
          cell,
        );
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a mirror swaps east and west", () => {
  for (const count of [6, 8]) {
    const names = directionNames(count);
    assert.deepEqual(
      names.map((_, direction) => names[mirrorOf(direction, count)]),
      names.map((name) =>
        name.replace(/[EW]/, (side) => side === "E" ? "W" : "E")
      ),
    );
  }
});

Deno.test("degrees give a direction", () => {
  assert.deepEqual([0, 59, 60, 359].map((angle) => directionAt(angle, 6)), [
    0,
    0,
    1,
    5,
  ]);
  assert.deepEqual([21, 22, 66, 67].map((angle) => directionAt(angle, 8)), [
    7,
    0,
    0,
    1,
  ]);
});

Deno.test("flat layers go first, then what stands from back to front, then roofs", () => {
  const inOrder = [
    [DrawLayer.Tile, 9, 9, 0],
    [DrawLayer.Tile + 1, 0, 0, 0],
    [DrawLayer.DeadCritter, 9, 9, 0],
    [DrawLayer.Item, 0, 9, -9],
    [DrawLayer.Critter, 0, 3, 0],
    [DrawLayer.Item, 4, 1, 0],
    [DrawLayer.Critter, 4, 1, 0],
    [DrawLayer.Item, 0, 4, 0],
    [DrawLayer.Item, 0, 0, 100],
    [DrawLayer.Item, 1, 9, 0],
    [DrawLayer.Roof, 0, 0, 0],
  ];
  const map = { ...HEXES, width: 10, height: 10 };
  const depth = ([layer, x, y, sortShift]: number[]) =>
    depthOf({ layer, sortShift }, cellAt(x, y), map);
  assert.deepEqual(
    inOrder.toReversed().sort((a, b) => depth(a) - depth(b)),
    inOrder,
  );
});

Deno.test("a frame lasts the duration over the frames, rounded down", () => {
  const at = (durationMs: number) => (ms: number) =>
    frameAt({ frameCount: 3, durationMs }, ms);
  assert.deepEqual([0, 32, 33, 98, 99].map(at(100)), [0, 0, 1, 2, 0]);
  assert.deepEqual([0, 5000].map(at(0)), [0, 0]);
});

Deno.test("a frame stands on its offset, and motion adds up", () => {
  const frame = {
    width: 5,
    height: 8,
    offsetX: 1,
    offsetY: 2,
    nextX: 3,
    nextY: -1,
    rgba: new Uint8Array(),
  };
  const corners = (moves: boolean) =>
    posesOf([frame, frame], moves).map(({ x, y }) => [x, y]);
  assert.deepEqual(corners(false), [[-1, -6], [-1, -6]]);
  assert.deepEqual(corners(true), [[2, -7], [5, -8]]);
});
