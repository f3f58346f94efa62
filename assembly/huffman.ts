// Lookup tables for DEFLATE's canonical Huffman codes (RFC 1951, 3.2.2).
//
// An entry holds, from the low end: 8 bits for the count of input bits to drop
// (the code and its extra bits), 4 for the code's own length, 4 flags, and 16
// for the literal, the base of a length or distance, or a subtable's index.
import { copyOver } from "./bytes.ts";

export const IS_LITERAL: u32 = 1 << 15;
export const IS_SUBTABLE: u32 = 1 << 14;
export const IS_END: u32 = 1 << 13;
export const IS_INVALID: u32 = 1 << 12;

const LONGEST_CODE: u32 = 15;
const counts = memory.data(16 * 4, 4);
const starts = memory.data(16 * 4, 4);
const sorted = memory.data(288 * 2, 2);

/** The code after `code`, both with their bits reversed as the stream has them. */
function nextCode(code: u32, length: u32): u32 {
  const zeros = code ^ ((u32(1) << length) - 1);
  if (zeros == 0) return 0;
  const highestZero = u32(1) << (31 - clz(zeros));
  return (code & (highestZero - 1)) | highestZero;
}

/** Sorts the symbols by length; returns the longest, or -1 for a bad code. */
function sortSymbols(lengths: usize, symbolCount: u32): i32 {
  for (let at: usize = 0; at < 64; at += 16) {
    v128.store(counts + at, i32x4.splat(0));
  }
  for (let symbol: u32 = 0; symbol < symbolCount; symbol++) {
    const count = counts + (usize(load<u8>(lengths + symbol)) << 2);
    store<u32>(count, load<u32>(count) + 1);
  }
  let unused = 1, longest = 0, used = 0;
  for (let length: u32 = 1; length <= LONGEST_CODE; length++) {
    const count = load<i32>(counts + (length << 2));
    store<i32>(starts + (length << 2), used);
    used += count;
    unused = unused * 2 - count;
    if (unused < 0) return -1;
    if (count > 0) longest = length;
  }
  // Only a code of one bit, or of no symbol, may leave codes unused.
  if (unused > 0 && longest > 1) return -1;
  store<i32>(starts, used);
  for (let symbol: u32 = 0; symbol < symbolCount; symbol++) {
    const start = starts + (usize(load<u8>(lengths + symbol)) << 2);
    store<u16>(sorted + (load<usize>(start) << 1), symbol);
    store<u32>(start, load<u32>(start) + 1);
  }
  return longest;
}

function entryOf(meanings: usize, place: usize, length: u32): u32 {
  const meaning = load<u32>(meanings + (usize(load<u16>(place)) << 2));
  return meaning + length + (length << 8);
}

/**
 * Fills `table`, which is indexed by `bits` bits of input, from a code length
 * for each symbol. `meanings` has each symbol's entry without its length.
 * Returns false if the lengths form no code.
 */
export function buildTable(
  table: usize,
  bits: u32,
  lengths: usize,
  symbolCount: u32,
  meanings: usize,
): bool {
  const longest = sortSymbols(lengths, symbolCount);
  if (longest < 0) return false;
  let place = sorted;
  let code: u32 = 0;

  // Doubling the table for each further bit repeats the shorter codes for free.
  store<u32>(table, IS_INVALID);
  for (let length: u32 = 1; length <= bits; length++) {
    copyOver(table + (usize(2) << length), table, usize(2) << length);
    for (let left = load<u32>(counts + (length << 2)); left > 0; left--) {
      store<u32>(table + (code << 2), entryOf(meanings, place, length));
      place += 2;
      code = nextCode(code, length);
    }
  }

  // Longer codes that begin alike are neighbours, and share a subtable.
  const subBits = u32(longest) - bits;
  let subtable: u32 = 0, free = u32(1) << bits, prefix = u32.MAX_VALUE;
  for (let length = bits + 1; length <= u32(longest); length++) {
    for (let left = load<u32>(counts + (length << 2)); left > 0; left--) {
      if ((code & ((1 << bits) - 1)) != prefix) {
        prefix = code & ((1 << bits) - 1);
        subtable = free;
        free += 1 << subBits;
        const link = (subtable << 16) | IS_SUBTABLE | (subBits << 8) | bits;
        store<u32>(table + (prefix << 2), link);
      }
      const entry = entryOf(meanings, place, length - bits);
      const stride = u32(1) << (length - bits);
      for (let at = code >> bits; at < u32(1) << subBits; at += stride) {
        store<u32>(table + ((subtable + at) << 2), entry);
      }
      place += 2;
      code = nextCode(code, length);
    }
  }
  return true;
}
