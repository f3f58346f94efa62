// Ids, hexes and meshes are nearly all of a map's text, and nearly always
// plain decimals. Each function packs that form at `out` and returns the end of
// what it wrote, or 0 for any other text, which is then read as a general value.
// The byte at `end` is never a digit, a minus or a quote.

const NEWLINE = 0x0a, RETURN = 0x0d;
const SPACE = 0x20, QUOTE = 0x22, MINUS = 0x2d, ZERO = 0x30;
/** A space and a backslash. */
const CONTINUATION = 0x5c20;
/** Any number of this many digits fits 63 bits. */
const SAFE_DIGITS: usize = 18;

// @inline
export function packInteger(at: usize, end: usize, out: usize): usize {
  if (at == end || end - at > SAFE_DIGITS) return 0;
  let value: u64 = 0;
  for (; at < end; at++) {
    const digit = u32(load<u8>(at)) - ZERO;
    if (digit > 9) return 0;
    value = value * 10 + u64(digit);
  }
  store<u64>(out, value);
  return out + 8;
}

/** Stores a 16-bit number and returns where its text ends, or 0. */
function packCoordinate(at: usize, out: usize): usize {
  const negative = load<u8>(at) == MINUS;
  at += usize(negative);
  let value = u32(load<u8>(at)) - ZERO;
  if (value > 9) return 0;
  let digit = u32(load<u8>(++at)) - ZERO;
  for (; digit <= 9; digit = u32(load<u8>(++at)) - ZERO) {
    value = value * 10 + digit;
    if (value > u32(i16.MAX_VALUE)) return 0;
  }
  store<u16>(out, negative ? -value : value);
  return at;
}

function packAnyPair(at: usize, out: usize): usize {
  at = packCoordinate(at, out);
  if (at == 0 || load<u8>(at) != SPACE) return 0;
  return packCoordinate(at + 1, out + 2);
}

/** The same four bytes in both halves. */
function twice(half: u32): u64 {
  return (u64(half) << 32) | u64(half);
}

/** As `packAnyPair`, and twice as fast for numbers of one to four digits. */
// @inline
function packPair(at: usize, out: usize): usize {
  const values = i8x16.sub(v128.load(at), i8x16.splat(u8(ZERO)));
  const others = ~i8x16.bitmask(i8x16.le_u(values, i8x16.splat(9)));
  const xLength = ctz(others), yLength = ctz(others >> (xLength + 1));
  const y = at + usize(xLength) + 1;
  if (u32((xLength - 1) | (yLength - 1)) > 3 || load<u8>(y - 1) != SPACE) {
    return packAnyPair(at, out);
  }
  // Lengths vary from cell to cell, so a loop over the digits would be mispredicted.
  const xText = load<u32>(at) << u32(32 - xLength * 8);
  const yText = load<u32>(y) << u32(32 - yLength * 8);
  let digits = (u64(xText) | (u64(yText) << 32)) & twice(0x0f0f0f0f);
  digits = (digits * 10 + (digits >> 8)) & twice(0x00ff00ff);
  digits = (digits * 100 + (digits >> 16)) & twice(0x0000ffff);
  store<u32>(out, u32(digits | (digits >> 16)));
  return y + usize(yLength);
}

// @inline
export function packCell(at: usize, end: usize, out: usize): usize {
  store<u32>(out, 1);
  return packPair(at, out + 4) == end ? out + 8 : 0;
}

// @inline
function packQuoted(at: usize, out: usize): usize {
  if (load<u8>(at) != QUOTE) return 0;
  at = packPair(at + 1, out);
  return at != 0 && load<u8>(at) == QUOTE ? at + 1 : 0;
}

export function packCells(at: usize, end: usize, out: usize): usize {
  let cell = out + 4;
  for (; at < end; cell += 4) {
    at = packQuoted(at, cell);
    if (at == 0 || at > end) return 0;
    while (at < end && load<u8>(at) == SPACE) at++;
  }
  store<u32>(out, u32(cell - out - 4) >> 2);
  return cell;
}

/**
 * Packs cells as the mapper saves them: each on a line of its own after a space,
 * and all but the last continued. Returns where the last one's text ends, or 0.
 */
export function packCellLines(at: usize, end: usize, out: usize): usize {
  let stride: usize = 0;
  for (let cell = out + 4; at < end && load<u8>(at) == SPACE; cell += 4) {
    const stop = packQuoted(at + 1, cell);
    if (stop == 0) return 0;
    if (load<u16>(stop) != CONTINUATION) {
      store<u32>(out, u32(cell - out) >> 2);
      return lineAfter(stop) == 0 ? 0 : stop;
    }
    const next = lineAfter(stop + 2);
    // While lines are as long as the last, the processor can start on the next.
    if (next - at != stride) {
      if (next == 0) return 0;
      stride = next - at;
    }
    at += stride;
  }
  return 0;
}

/** The start of the next line if one ends at `at`, or 0. */
// @inline
function lineAfter(at: usize): usize {
  if (load<u8>(at) == NEWLINE) return at + 1;
  return load<u16>(at) == ((NEWLINE << 8) | RETURN) ? at + 2 : 0;
}
