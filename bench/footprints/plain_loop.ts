// The kernel's work as one would write it in TypeScript: typed arrays, no objects.
import { Placed, PLACED_WORDS } from "../../assembly/protocol/placements.ts";
import type { Grid } from "../../src/maps/footprint.ts";
import { isHexItem } from "../../src/maps/placement.ts";
import type { PlacementTable } from "../../src/maps/placement_table.ts";

// deno-fmt-ignore
const STEPS: Record<number, Int8Array> = {
  6: Int8Array.of(-1, 0, -1, 1, 0, 1, 1, 1, 1, 0, 0, -1, -1, -1, -1, 0, 0, 1, 1, 0, 1, -1, 0, -1),
  8: Int8Array.of(-1, 0, -1, 1, 0, 1, 1, 1, 1, 0, 1, -1, 0, -1, -1, -1),
};

const NO_LINES = new Uint8Array();

/** Kept from map to map, or the time would be that of collecting garbage. */
const room = { takenBy: new Int32Array(), cells: new Int32Array(), serial: 0 };

/** The distinct cells on the map of each item, summed. */
export function countPlainly(table: PlacementTable, grid: Grid): number {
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
  const expand = (
    hex: number,
    mesh: Int32Array,
    from: number,
    to: number,
    lines: Uint8Array,
  ) => {
    serial++;
    length = 0;
    take(hex << 16 >> 16, hex >> 16);
    walk(hex << 16 >> 16, hex >> 16, lines);
    for (let at = from; at < to; at++) {
      const x = mesh[at] << 16 >> 16, y = mesh[at] >> 16;
      if (take(x, y) && walksLinesFromMesh) walk(x, y, lines);
    }
    total += length;
  };
  const { rows, unusual, document: { numbers } } = table;
  for (let index = 0, met = 0; index < table.length; index++) {
    if (met < unusual.length && unusual[met].index === index) {
      const item = unusual[met++], { hex, mesh, lines } = item;
      if (isHexItem(item)) expand(hex, mesh, 0, mesh.length, lines);
    } else {
      const row = index * PLACED_WORDS, mesh = rows[row + Placed.Mesh];
      const end = mesh && mesh + numbers[mesh - 1];
      expand(rows[row + Placed.Hex], numbers, mesh, end, NO_LINES);
    }
  }
  room.serial = serial;
  return total;
}
