// Footprints in the plainest way, to compare the kernel with.
import type { Point } from "../../src/maps/cell.ts";
import type { Grid } from "../../src/maps/footprint.ts";

// deno-fmt-ignore
const SQUARE: Point[] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
/** On axes where the row is counted from a line that climbs every second column. */
const HEXAGONAL: Point[] = [[-1, -1], [-1, 0], [0, 1], [1, 1], [1, 0], [0, -1]];

export function step(
  [x, y]: Point,
  direction: number,
  directionCount: number,
): Point {
  if (directionCount === 8) {
    return [x + SQUARE[direction][0], y + SQUARE[direction][1]];
  }
  const [dx, dy] = HEXAGONAL[direction];
  return [x + dx, y + Math.floor(x / 2) + dy - Math.floor((x + dx) / 2)];
}

export function referenceFootprint(
  grid: Grid,
  { anchor, mesh, lines }: { anchor: Point; mesh: Point[]; lines: Point[] },
): Point[] {
  const isOnMap = ([x, y]: Point) =>
    x >= 0 && x < grid.width && y >= 0 && y < grid.height;
  const cells = [anchor, ...mesh];
  for (
    let at of [anchor, ...grid.walksLinesFromMesh ? mesh.filter(isOnMap) : []]
  ) {
    for (const [direction, steps] of lines) {
      for (let done = 0; done < steps; done++) {
        cells.push(
          at = step(at, direction % grid.directionCount, grid.directionCount),
        );
      }
    }
  }
  const distinct = new Map(
    cells.filter(isOnMap).map((cell) => [`${cell}`, cell]),
  );
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
