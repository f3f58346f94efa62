// Ids, hexes and meshes are nearly all of a map's text, and nearly always
// plain decimals. Each function packs that form at `out` and returns the end of
// what it wrote, or 0 for any other text, which is then read as a general value.
// The byte at `end` is never a digit, a minus or a quote.

const SPACE = 0x20, QUOTE = 0x22, MINUS = 0x2d, ZERO = 0x30;
/** Any number of this many digits fits 63 bits. */
const SAFE_DIGITS: usize = 18;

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

function packPair(at: usize, out: usize): usize {
  at = inline.always(packCoordinate(at, out));
  if (at == 0 || load<u8>(at) != SPACE) return 0;
  return inline.always(packCoordinate(at + 1, out + 2));
}

export function packCell(at: usize, end: usize, out: usize): usize {
  store<u32>(out, 1);
  return packPair(at, out + 4) == end ? out + 8 : 0;
}

export function packCells(at: usize, end: usize, out: usize): usize {
  let cell = out + 4;
  for (; at < end; cell += 4) {
    if (load<u8>(at) != QUOTE) return 0;
    at = inline.always(packPair(at + 1, cell));
    if (at == 0 || at >= end || load<u8>(at) != QUOTE) return 0;
    at++;
    while (at < end && load<u8>(at) == SPACE) at++;
  }
  store<u32>(out, u32(cell - out - 4) >> 2);
  return cell;
}
