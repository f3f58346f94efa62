// The kernel's work as one would write it in TypeScript: typed arrays, no objects.
import type { Grid, Shape } from "../../src/maps/footprint.ts";

// deno-fmt-ignore
const STEPS: Record<number, Int8Array> = {
  6: Int8Array.of(-1, 0, -1, 1, 0, 1, 1, 1, 1, 0, 0, -1, -1, -1, -1, 0, 0, 1, 1, 0, 1, -1, 0, -1),
  8: Int8Array.of(-1, 0, -1, 1, 0, 1, 1, 1, 1, 0, 1, -1, 0, -1, -1, -1),
};

/** Kept from map to map, or the time would be that of collecting garbage. */
const room = { takenBy: new Int32Array(), cells: new Int32Array(), serial: 0 };

/** The distinct cells on the map of each shape, summed. */
export function countPlainly(grid: Grid, shapes: Shape[]): number {
  const { width, height, directionCount, walksLinesFromMesh } = grid;
  const steps = STEPS[directionCount],
    oddColumn = directionCount === 6 ? 12 : 0;
  if (room.takenBy.length < width * height) {
    room.takenBy = new Int32Array(width * height);
    room.cells = new Int32Array(width * height);
  }
  const { takenBy, cells } = room;
  let { serial } = room, length = 0, total = 0;

  const take = (x: number, y: number) => {
    if (x < 0 || x >= width || y < 0 || y >= height) return false;
    if (takenBy[y * width + x] !== serial) cells[length++] = x | y << 16;
    takenBy[y * width + x] = serial;
    return true;
  };
  const walk = (x: number, y: number, lines: Uint8Array) => {
    for (let at = 0; at + 1 < lines.length; at += 2) {
      for (let left = lines[at + 1]; left > 0; left--) {
        const step = lines[at] % directionCount * 2 + (x & 1) * oddColumn;
        take(x += steps[step], y += steps[step + 1]);
      }
    }
  };
  for (const { hex, mesh, lines } of shapes) {
    serial++;
    length = 0;
    take(hex << 16 >> 16, hex >> 16);
    walk(hex << 16 >> 16, hex >> 16, lines);
    for (let at = 0; at < mesh.length; at++) {
      const x = mesh[at] << 16 >> 16, y = mesh[at] >> 16;
      if (take(x, y) && walksLinesFromMesh) walk(x, y, lines);
    }
    total += length;
  }
  room.serial = serial;
  return total;
}
