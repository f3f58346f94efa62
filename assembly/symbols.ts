// Gives each distinct byte string a number, so that the wrapper decodes and
// validates a key or value once however often it is written.
import { takeLasting } from "./arena.ts";
import { copyOver, equalBytes } from "./bytes.ts";
import { hashText } from "./hash.ts";
import { allocate } from "./host.ts";
import { Column, ROW_WORDS } from "./protocol/symbols.ts";

const ROW_BYTES: usize = ROW_WORDS * 4;
const FIRST_CAPACITY = 1024;
/** Odd, with its bits in no pattern. */
const SPREAD = (u64(0x7f4a7c15) << 32) | 0x2545f491;

let rows: usize = 0;
let count = 0;
let capacity = 0;
/** Twice `capacity` words, each a symbol plus one, or 0 when free. */
let slots: usize = 0;

/** Where a symbol's row is; rows move when the table grows. */
export function symbolRow(symbol: i32): usize {
  return rows + usize(symbol) * ROW_BYTES;
}

function slotAt(index: u32): usize {
  return slots + (usize(index & u32(capacity * 2 - 1)) << 2);
}

function grow(): void {
  const oldRows = rows;
  capacity = max(FIRST_CAPACITY, capacity * 4);
  rows = allocate(usize(capacity) * ROW_BYTES);
  memory.copy(rows, oldRows, usize(count) * ROW_BYTES);
  slots = allocate(usize(capacity) * 8);
  memory.fill(slots, 0, usize(capacity) * 8);
  for (let symbol = 0; symbol < count; symbol++) {
    let index = load<u32>(symbolRow(symbol));
    while (load<i32>(slotAt(index)) != 0) index++;
    store<i32>(slotAt(index), symbol + 1);
  }
}

function addRow(hash: u64, text: usize, length: usize): void {
  const kept = takeLasting(length);
  copyOver(kept, text, length);
  const row = symbolRow(count++);
  store<u64>(row, hash);
  store<usize>(row, kept, Column.Text * 4);
  store<usize>(row, length, Column.Length * 4);
  v128.store(row, i32x4.splat(0), Column.Form * 4);
}

/** The symbol of these bytes. A new one keeps a copy of them. */
export function intern(text: usize, length: usize): i32 {
  if (count == capacity) grow();
  const hash = hashText(text, length);
  let index = u32(hash);
  for (; load<i32>(slotAt(index)) != 0; index++) {
    const symbol = load<i32>(slotAt(index)) - 1;
    const row = symbolRow(symbol);
    if (
      load<u64>(row) == hash && load<usize>(row, Column.Length * 4) == length &&
      equalBytes(load<usize>(row, Column.Text * 4), text, length)
    ) return symbol;
  }
  addRow(hash, text, length);
  store<i32>(slotAt(index), count);
  return count - 1;
}

const RECENT_BITS = 12;
/** Entries of 32 bytes: a short text, padded with zeros and its length, and its symbol plus one. */
const recent = memory.data(32 << RECENT_BITS, 16);

/** As `intern`, and several times faster for a short text that has come before. */
// @inline
export function internOften(text: usize, length: usize): i32 {
  if (length > 15) return intern(text, length);
  // deno-fmt-ignore
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const isText = i8x16.lt_u(places, i8x16.splat(u8(length)));
  const padded = i8x16.replace_lane(
    v128.and(v128.load(text), isText),
    15,
    u8(length),
  );
  const mixed =
    u64(i64x2.extract_lane(padded, 0) + i64x2.extract_lane(padded, 1)) * SPREAD;
  const entry = recent + (usize(mixed >> (64 - RECENT_BITS)) << 5);
  const known = load<i32>(entry, 16);
  if (known != 0 && !v128.any_true(v128.xor(v128.load(entry), padded))) {
    return known - 1;
  }
  const symbol = intern(text, length);
  v128.store(entry, padded);
  store<i32>(entry, symbol + 1, 16);
  return symbol;
}
