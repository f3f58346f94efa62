// The cells that an item covers. A cell is x and y as the 16-bit halves of a
// word, x low.
import { endOfMesh, meshOf, PLACED_BYTES } from "./placements.ts";
import { Placed } from "./protocol/placements.ts";

// Steps by direction, as (x, y) bytes. A hexagonal grid's depend on the column.
// deno-fmt-ignore
const HEX_STEPS = memory.data<i8>([
  -1,  0, -1, 1, 0, 1, 1, 1, 1,  0, 0, -1, 0, 0, 0, 0, // From an even column.
  -1, -1, -1, 0, 0, 1, 1, 0, 1, -1, 0, -1, 0, 0, 0, 0, // From an odd one.
]);
// deno-fmt-ignore
const SQUARE_STEPS = memory.data<i8>([
  -1, 0, -1, 1, 0, 1, 1, 1, 1, 0, 1, -1, 0, -1, -1, -1,
  -1, 0, -1, 1, 0, 1, 1, 1, 1, 0, 1, -1, 0, -1, -1, -1,
]);

let width: u32 = 0;
let height: u32 = 0;
let directions: u32 = 6;
let taken: usize = 0;

/** Sets the map. `bits` is a zeroed bit for each cell, and is left zeroed. */
export function setGrid(
  mapWidth: u32,
  mapHeight: u32,
  directionCount: u32,
  bits: usize,
): void {
  width = mapWidth;
  height = mapHeight;
  directions = directionCount;
  taken = bits;
}

function isOnMap(x: i32, y: i32): bool {
  return u32(x) < width && u32(y) < height;
}

/** Appends a cell unless it is off the map or taken; returns the new end. */
// @inline
function take(x: i32, y: i32, out: usize): usize {
  if (!isOnMap(x, y)) return out;
  const index = u32(y) * width + u32(x);
  const byte = taken + usize(index >> 3);
  const held = u32(load<u8>(byte)), bit = u32(1) << (index & 7);
  store<u8>(byte, held | bit);
  store<u32>(out, u32(x) | (u32(y) << 16));
  return out + ((held & bit) == 0 ? 4 : 0);
}

/** One running walk, which goes on through cells that are off the map. */
function walk(x: i32, y: i32, lines: usize, end: usize, out: usize): usize {
  const table = directions == 6 ? HEX_STEPS : SQUARE_STEPS;
  for (; lines + 1 < end; lines += 2) {
    const steps = table + usize(u32(load<u8>(lines)) % directions) * 2;
    for (let left = i32(load<u8>(lines, 1)); left > 0; left--) {
      const step = steps + usize(x & 1) * 16;
      x += load<i8>(step);
      y += load<i8>(step, 1);
      out = take(x, y, out);
    }
  }
  return out;
}

/**
 * Writes each distinct cell on the map once, and returns their count: the
 * anchor, the mesh, and the (direction, steps) byte pairs of `lines` walked from
 * the anchor and, if asked, from each mesh cell on the map.
 */
export function expandFootprint(
  anchor: i32,
  mesh: usize,
  meshCount: usize,
  lines: usize,
  linesLength: usize,
  linesFromMesh: bool,
  cells: usize,
): usize {
  const linesEnd = lines + linesLength;
  let out = take(i16(anchor), anchor >> 16, cells);
  out = walk(i16(anchor), anchor >> 16, lines, linesEnd, out);
  const walksMesh = linesFromMesh && linesLength > 1;
  for (let at = mesh; at < mesh + (meshCount << 2); at += 4) {
    const x = i32(load<i16>(at)), y = i32(load<i16>(at, 2));
    out = take(x, y, out);
    if (walksMesh && isOnMap(x, y)) out = walk(x, y, lines, linesEnd, out);
  }
  for (let at = cells; at < out; at += 4) {
    const index = u32(load<u16>(at, 2)) * width + u32(load<u16>(at));
    store<u8>(taken + usize(index >> 3), 0);
  }
  return (out - cells) >> 2;
}

/** Copies a mesh; tells whether its cells are on the map and ascend from `anchor`. */
// @inline
function copyMesh(anchor: v128, mesh: usize, size: v128, out: usize): bool {
  let faults = 0, before = anchor;
  for (let left = load<i32>(mesh - 4) << 2; left > 0; left -= 16) {
    const four = v128.load(mesh);
    v128.store(out, four);
    const falling = i32x4.ge_s(i32x4.shuffle(before, four, 3, 4, 5, 6), four);
    const wrong = i8x16.bitmask(v128.or(falling, i16x8.ge_u(four, size)));
    faults |= wrong & ((1 << min(left, 16)) - 1);
    before = four;
    mesh += 16;
    out += 16;
  }
  return faults == 0;
}

/**
 * Lists the anchor and mesh of each row of a map's table, if they are packed, on the
 * map and in ascending order, as the mapper saves them; they are then distinct.
 * `ends` gets how many cells are listed after each row.
 */
export function listOrderedCells(
  row: usize,
  count: usize,
  numbers: usize,
  mapSize: i32,
  cells: usize,
  ends: usize,
): usize {
  // Read as unsigned, a negative coordinate is past any size.
  const size = i32x4.splat(mapSize), end = row + count * PLACED_BYTES;
  let out = cells;
  for (; row < end; row += PLACED_BYTES, ends += 4) {
    const anchor = v128.load32_splat(row, Placed.Hex * 4);
    const mesh = meshOf(row, numbers);
    const isListed = load<i32>(row, Placed.HexEntry * 4) != 0 &&
      !v128.any_true(i16x8.ge_u(anchor, size)) &&
      (mesh == 0 || copyMesh(anchor, mesh, size, out + 4));
    if (isListed) {
      v128.store32_lane(out, anchor, 0);
      out += 4 + (endOfMesh(mesh) - mesh);
    }
    store<usize>(ends, (out - cells) >> 2);
  }
  return (out - cells) >> 2;
}
