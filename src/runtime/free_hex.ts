// Where the server puts a critter whose own hex is blocked.
import { type Cell, cellAt, xOf, yOf } from "../maps/cell.ts";
import { CellFlag, type StaticGrid } from "./static_grid.ts";

type Offset = [dx: number, dy: number];

/**
 * A ring's first corner at radius 1, then the step along each of its sides. The
 * hexagonal ones are on skewed axes, on which a step is the same in every column.
 */
// deno-fmt-ignore
const RINGS: Record<number, { corner: Offset; sides: Offset[] }> = {
  6: { corner: [-1, -1], sides: [[0, 1], [1, 1], [1, 0], [0, -1], [-1, -1], [-1, 0]] },
  8: { corner: [-1, -1], sides: [[0, 1], [0, 1], [1, 0], [1, 0], [0, -1], [0, -1], [-1, 0], [-1, 0]] },
};

/** A hex, then the rings around it out to `radius`, in the server's order. */
export function* spiral(
  centre: Cell,
  radius: number,
  directionCount: number,
): Generator<Offset> {
  const x = xOf(centre), y = yOf(centre);
  const { corner, sides } = RINGS[directionCount];
  const skew = (dx: number) => directionCount === 6 ? (dx + (x & 1)) >> 1 : 0;
  yield [x, y];
  for (let ring = 1; ring <= radius; ring++) {
    let dx = corner[0] * ring, dy = corner[1] * ring;
    for (const [stepX, stepY] of sides) {
      for (let step = 0; step < ring; step++, dx += stepX, dy += stepY) {
        yield [x + dx, y + dy - skew(dx)];
      }
    }
  }
}

/**
 * The first hex near `wanted` with room for a critter of this radius, or else
 * `wanted` itself. Only the static grid counts: critters come before other items.
 */
export function findFreeHex(
  { width, height, flags }: StaticGrid,
  wanted: Cell,
  { radius, directionCount }: { radius: number; directionCount: number },
): Cell {
  const isOnMap = ([x, y]: Offset) =>
    x >= 0 && x < width && y >= 0 && y < height;
  const hasRoom = (cell: Cell) => {
    const reach = Math.min(radius, width + height);
    for (const point of spiral(cell, reach, directionCount)) {
      const [x, y] = point;
      if (isOnMap(point) && flags[y * width + x] & CellFlag.BlocksMovement) {
        return false;
      }
    }
    return true;
  };
  // The server tries two rings, and then the first hex of the third.
  let triesLeft = 1 + directionCount * 3 + 1;
  for (const point of spiral(wanted, 3, directionCount)) {
    if (triesLeft-- === 0) break;
    if (isOnMap(point) && hasRoom(cellAt(...point))) return cellAt(...point);
  }
  return wanted;
}
