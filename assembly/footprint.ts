// The cells that an item covers. A cell is x and y as the 16-bit halves of a
// word, x low.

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

/**
 * Whether `count` cells are on the map and strictly ascending, and so distinct.
 * The mapper saves an anchor and its mesh in that order. Needs no `setGrid`.
 */
export function areInOrderOnMap(
  cells: usize,
  count: usize,
  mapWidth: u32,
  mapHeight: u32,
): bool {
  // Copies of the last cell fill the last vector, and are held to no order.
  const last = cells + ((count - 1) << 2);
  v128.store(last, v128.load32_splat(last));
  let highest = i32x4.splat(0), falling = highest, at = cells;
  for (; at + 16 <= last; at += 16) {
    const four = v128.load(at);
    highest = i16x8.max_u(highest, four);
    falling = v128.or(falling, i32x4.ge_s(four, v128.load(at, 4)));
  }
  const rest = v128.load(at), pairs = (1 << i32((last - at) >> 2)) - 1;
  highest = i16x8.max_u(highest, rest);
  const unordered = i32x4.bitmask(falling) |
    (i32x4.bitmask(i32x4.ge_s(rest, v128.load(at, 4))) & pairs);
  // Read as unsigned, a negative coordinate is past any size.
  const size = i32x4.splat(mapWidth | (mapHeight << 16));
  return unordered == 0 && !v128.any_true(i16x8.ge_u(highest, size));
}
