// A game has placements by the hundred thousand, and nearly all are an id, a
// prototype and some cells. These kernels tell the wrapper which few to look at.
import { Field, Kind, RECORD_WORDS } from "./protocol/config.ts";
import { Key, Placed, PLACED_WORDS } from "./protocol/placements.ts";
import { Column } from "./protocol/symbols.ts";
import { symbolRow } from "./symbols.ts";

export const PLACED_BYTES: usize = PLACED_WORDS * 4;
const RECORD_BYTES: usize = RECORD_WORDS * 4;

let records: usize = 0;
let numbers: usize = 0;
let size = 0;
/** Where the `$Proto` entry of each origin's first placement goes. */
let origins: usize = 0;
// Origins are counted on across maps, so that `Column.LastOrigin` needs no clearing.
let nextOrigin = 1;
let firstOfMap = 1;
/** Stands for that column where there is no `$Proto`. */
const lastUnnamed = memory.data(4, 4);

/** @param mapSize As a cell, with no negative half. */
export function beginMap(
  documentRecords: usize,
  documentNumbers: usize,
  mapSize: i32,
  originsOut: usize,
): void {
  records = documentRecords;
  numbers = documentNumbers;
  size = mapSize;
  origins = originsOut;
  firstOfMap = nextOrigin;
}

function fieldOf(record: i32, field: Field): i32 {
  return load<i32>(records + usize(record) * RECORD_BYTES + usize(field) * 4);
}

/** Where an entry's packed value is, or a negative. */
function packedIndexOf(entry: i32): i32 {
  return ~fieldOf(entry, Field.Value);
}

/** Notes a section's entries in a zeroed row. */
function sortEntries(section: i32, keys: usize, row: usize): void {
  let others = 0;
  for (let at = section + 1; at < fieldOf(section, Field.Value); at++) {
    const kind = fieldOf(at, Field.Kind), key = fieldOf(at, Field.Key);
    if (kind != Kind.Assign && kind != Kind.Append) continue;
    const packed = packedIndexOf(at);
    if (key == load<i32>(keys, Key.Id * 4)) {
      store<i32>(row, at, Placed.IdEntry * 4);
    } else if (key == load<i32>(keys, Key.Proto * 4)) {
      store<i32>(row, at, Placed.ProtoEntry * 4);
    } else if (packed >= 0 && key == load<i32>(keys, Key.Hex * 4)) {
      const hex = load<i32>(numbers + usize(packed) * 4, 4);
      store<i32>(row, at, Placed.HexEntry * 4);
      store<i32>(row, hex, Placed.Hex * 4);
    } else if (packed >= 0 && key == load<i32>(keys, Key.Mesh * 4)) {
      store<i32>(row, at, Placed.MeshEntry * 4);
      store<i32>(row, packed + 1, Placed.Mesh * 4);
    } else others++;
  }
  store<i32>(row, section, Placed.Section * 4);
  store<i32>(row, others, Placed.OtherLines * 4);
}

function originOf(protoEntry: i32, firstOfKind: i32): i32 {
  const last = protoEntry == 0 ? lastUnnamed : symbolRow(
    fieldOf(protoEntry, Field.Value),
  ) + Column.LastOrigin * 4;
  if (load<i32>(last) < firstOfKind) {
    store<i32>(origins + usize(nextOrigin - firstOfMap) * 4, protoEntry);
    store<i32>(last, nextOrigin++);
  }
  return load<i32>(last) - firstOfMap;
}

/** The address of a row's mesh, whose count of cells is the word before; or 0. */
export function meshOf(row: usize, documentNumbers: usize): usize {
  const index = load<usize>(row, Placed.Mesh * 4);
  return index == 0 ? 0 : documentNumbers + (index << 2);
}

export function endOfMesh(mesh: usize): usize {
  return mesh == 0 ? 0 : mesh + (load<usize>(mesh - 4) << 2);
}

function isInsideMap(row: usize): bool {
  let highest = v128.load32_splat(row, Placed.Hex * 4);
  const mesh = meshOf(row, numbers), end = endOfMesh(mesh);
  let at = mesh;
  for (; at + 16 <= end; at += 16) {
    highest = i16x8.max_u(highest, v128.load(at));
  }
  for (; at < end; at += 4) {
    highest = i16x8.max_u(highest, v128.load32_splat(at));
  }
  return !v128.any_true(i16x8.ge_u(highest, i32x4.splat(size)));
}

/**
 * Writes a row and a 64-bit id, 0 unless it is packed, for each of `count` sections
 * of one kind. Returns how many origins the map has so far.
 */
export function indexPlacements(
  sections: usize,
  count: usize,
  keys: usize,
  row: usize,
  id: usize,
): i32 {
  const firstOfKind = nextOrigin, end = sections + (count << 2);
  memory.fill(row, 0, count * PLACED_BYTES);
  for (let at = sections; at < end; at += 4, row += PLACED_BYTES, id += 8) {
    sortEntries(load<i32>(at), keys, row);
    const origin = originOf(load<i32>(row, Placed.ProtoEntry * 4), firstOfKind);
    store<i32>(row, origin, Placed.Origin * 4);

    const idEntry = load<i32>(row, Placed.IdEntry * 4);
    const packed = idEntry == 0 ? -1 : packedIndexOf(idEntry);
    store<i64>(id, packed < 0 ? 0 : load<i64>(numbers + usize(packed) * 4));
    // Without a Hex it is at 0 0, so that cell is never usual.
    const isUsual = load<i32>(row, Placed.OtherLines * 4) == 0 &&
      (packed >= 0 || idEntry == 0) &&
      load<i32>(row, Placed.Hex * 4) != 0 && isInsideMap(row);
    store<i32>(row, i32(isUsual), Placed.IsUsual * 4);
  }
  return nextOrigin - firstOfMap;
}

/**
 * Lists the indexes of the rows that are not usual, or whose origin has a zero
 * byte in `passed`. Returns how many.
 */
export function findUnusual(
  rows: usize,
  count: u32,
  passed: usize,
  out: usize,
): usize {
  let found: usize = 0;
  for (let index: u32 = 0; index < count; index++) {
    const row = rows + index * PLACED_BYTES;
    const isPassed = load<bool>(row, Placed.IsUsual * 4) &&
      load<bool>(passed + load<usize>(row, Placed.Origin * 4));
    if (!isPassed) store<u32>(out + (found++ << 2), index);
  }
  return found;
}

/**
 * Lists the indexes of the rows that share their origin and `Hex` with another, and
 * returns how many. `slots` has room for `1 << bits` words, more than `count`.
 */
export function findStacked(
  rows: usize,
  count: u32,
  slots: usize,
  bits: u32,
  out: usize,
): usize {
  let found: usize = 0;
  memory.fill(slots, 0, usize(4) << usize(bits));
  for (let index: u32 = 0; index < count; index++) {
    const slot = slotFor(rows, rows + index * PLACED_BYTES, slots, bits);
    // A slot has its first row's index plus one, negated once that is listed.
    const first = load<i32>(slot);
    store<i32>(slot, first == 0 ? index + 1 : -abs(first));
    if (first > 0) store<i32>(out + (found++ << 2), first - 1);
    if (first != 0) store<u32>(out + (found++ << 2), index);
  }
  return found;
}

// @inline
function slotFor(rows: usize, row: usize, slots: usize, bits: u32): usize {
  const hex = load<u32>(row, Placed.Hex * 4);
  const origin = load<u32>(row, Placed.Origin * 4);
  const hash = ((hex ^ (hex >> 13)) * 0x2545f491 + origin) * 0x7f4a7c15;
  let place = hash >> (32 - bits);
  while (true) {
    const slot = slots + (usize(place++ & ((1 << bits) - 1)) << 2);
    if (load<i32>(slot) == 0) return slot;
    const other = rows + usize(abs(load<i32>(slot)) - 1) * PLACED_BYTES;
    const isSame = load<u32>(other, Placed.Hex * 4) == hex &&
      load<u32>(other, Placed.Origin * 4) == origin;
    if (isSame) return slot;
  }
}

/** A byte for each pair of a cell's low bytes. All are 0 between calls. */
const sieve = memory.data(1 << 16);

function sieveAt(cell: usize): usize {
  return sieve + (usize(load<u8>(cell)) | (usize(load<u8>(cell, 2)) << 8));
}

function markSieve(cells: usize, count: usize, mark: u8): void {
  for (let at = cells; at < cells + (count << 2); at += 4) {
    store<u8>(sieveAt(at), mark);
  }
}

/**
 * Lists the indexes of the rows whose packed cells include one of `cells`, with
 * a few others. Returns how many.
 */
export function findNear(
  rows: usize,
  count: u32,
  documentNumbers: usize,
  cells: usize,
  cellCount: usize,
  out: usize,
): usize {
  let found: usize = 0;
  markSieve(cells, cellCount, 1);
  for (let index: u32 = 0; index < count; index++) {
    const row = rows + index * PLACED_BYTES;
    const mesh = meshOf(row, documentNumbers), end = endOfMesh(mesh);
    let marks = load<u8>(sieveAt(row + Placed.Hex * 4));
    for (let at = mesh; at < end; at += 4) marks |= load<u8>(sieveAt(at));
    if (marks != 0) store<u32>(out + (found++ << 2), index);
  }
  markSieve(cells, cellCount, 0);
  return found;
}
