const CRC_POLYNOMIAL: u32 = 0xedb88320;
/** Table n holds the effect of a byte that has n more bytes after it. */
const crcTables = memory.data(16 * 256 * 4, 4);
let crcPrepared = false;

// x^300 + x^155 + x^117 + x^89 + 1 is a multiple of the CRC polynomial, and so
// is its 32nd power (Russell, "Chorba", 2024). Any bytes can therefore be
// cancelled by adding them to those at these four distances after them.
const TAP_1: usize = 145 * 4, TAP_2: usize = 183 * 4, TAP_3: usize = 211 * 4;
const FOLD_SPAN: usize = 300 * 4;
const FOLD_CHUNK: usize = 8192;
const window = memory.data(i32(FOLD_SPAN * 2 + FOLD_CHUNK + 16), 16);

function prepareCrc(): void {
  for (let byte: u32 = 0; byte < 256; byte++) {
    let crc = byte;
    for (let table: u32 = 0; table < 16; table++) {
      for (let bit = 0; bit < 8; bit++) {
        crc = (crc >> 1) ^ (-(crc & 1) & CRC_POLYNOMIAL);
      }
      store<u32>(crcTables + ((table * 256 + byte) << 2), crc);
    }
  }
  crcPrepared = true;
}

// @inline
function crcOfWord(word: u32, firstTable: usize): u32 {
  const table = crcTables + firstTable * 1024;
  return load<u32>(table + ((word & 0xff) << 2), 3072) ^
    load<u32>(table + ((word >> 6) & 0x3fc), 2048) ^
    load<u32>(table + ((word >> 14) & 0x3fc), 1024) ^
    load<u32>(table + ((word >> 24) << 2));
}

function crcByTable(crc: u32, at: usize, end: usize): u32 {
  for (; end - at >= 16; at += 16) {
    const rest = crcOfWord(load<u32>(at, 4), 8) ^
      crcOfWord(load<u32>(at, 8), 4) ^ crcOfWord(load<u32>(at, 12), 0);
    crc = crcOfWord(load<u32>(at) ^ crc, 12) ^ rest;
  }
  for (; end - at >= 4; at += 4) crc = crcOfWord(load<u32>(at) ^ crc, 0);
  for (; at < end; at++) {
    crc = (crc >> 8) ^ load<u32>(((crc ^ load<u8>(at)) & 0xff) << 2, crcTables);
  }
  return crc;
}

/** What the cancelled words add to the one `FOLD_SPAN` after `history`. */
// @inline
function carried(history: usize): v128 {
  return v128.xor(
    v128.xor(v128.load(history), v128.load(history, FOLD_SPAN - TAP_3)),
    v128.xor(
      v128.load(history, FOLD_SPAN - TAP_2),
      v128.load(history, FOLD_SPAN - TAP_1),
    ),
  );
}

/** The CRC-32 of PNG and ZIP. */
export function crc32(at: usize, length: usize): u32 {
  if (!crcPrepared) prepareCrc();
  const end = at + length;
  if (length < FOLD_SPAN * 2) return ~crcByTable(u32.MAX_VALUE, at, end);

  const foldEnd = at + ((length - FOLD_SPAN) & ~15);
  memory.fill(window, 0, FOLD_SPAN);
  // The oldest word of the history reaches only the first of the data, so it
  // can carry the CRC's initial value.
  store<u32>(window, u32.MAX_VALUE);
  while (at < foldEnd) {
    const size = min(foldEnd - at, FOLD_CHUNK);
    for (let history = window; history < window + size; history += 16) {
      const word = v128.xor(v128.load(at), carried(history));
      v128.store(history, word, FOLD_SPAN);
      at += 16;
    }
    memory.copy(window, window + size, FOLD_SPAN);
  }
  // The last words take their share but are not cancelled themselves.
  memory.fill(window + FOLD_SPAN, 0, FOLD_SPAN);
  for (let done: usize = 0; done < FOLD_SPAN; done += 16) {
    const word = v128.xor(v128.load(at + done), carried(window + done));
    v128.store(window + done, word);
  }
  const crc = crcByTable(0, window, window + FOLD_SPAN);
  return ~crcByTable(crc, at + FOLD_SPAN, end);
}

const ADLER_MODULUS: u64 = 65521;
/** Over this many 32-byte steps, the lanes' 32-bit sums cannot overflow. */
const ADLER_STEPS: usize = 1024;

function laneSum(lanes: v128): u64 {
  const pairs = i64x2.add(
    i64x2.extend_low_i32x4_u(lanes),
    i64x2.extend_high_i32x4_u(lanes),
  );
  return i64x2.extract_lane(pairs, 0) + i64x2.extract_lane(pairs, 1);
}

/** The Adler-32 of a zlib stream's data. */
export function adler32(at: usize, length: usize): u32 {
  const end = at + length;
  const lowBytes = i16x8.splat(0xff);
  let low: u64 = 1, high: u64 = 0;
  while (end - at >= 32) {
    const steps = min((end - at) >> 5, ADLER_STEPS);
    let sums = i32x4.splat(0), earlier = sums, weighted = sums;
    for (const stop = at + (steps << 5); at < stop; at += 32) {
      // A byte at place p of the step counts 32 - p times in `high`. With the
      // bytes paired, that is the pair's sum times 31 - p, plus its first byte.
      const first = v128.load(at), second = v128.load(at, 16);
      const firstEven = v128.and(first, lowBytes);
      const secondEven = v128.and(second, lowBytes);
      const firstPairs = i16x8.add(firstEven, i16x8.shr_u(first, 8));
      const secondPairs = i16x8.add(secondEven, i16x8.shr_u(second, 8));
      const pairs = i16x8.add(firstPairs, secondPairs);
      const rest = i16x8.add(
        i16x8.shl(firstPairs, 4),
        i16x8.add(firstEven, secondEven),
      );
      earlier = i32x4.add(earlier, sums);
      sums = i32x4.add(sums, i32x4.dot_i16x8_s(pairs, i16x8.splat(1)));
      weighted = i32x4.add(
        weighted,
        i32x4.add(
          i32x4.dot_i16x8_s(pairs, i16x8(15, 13, 11, 9, 7, 5, 3, 1)),
          i32x4.dot_i16x8_s(rest, i16x8.splat(1)),
        ),
      );
    }
    high += (low * u64(steps) + laneSum(earlier)) * 32 + laneSum(weighted);
    high %= ADLER_MODULUS;
    low = (low + laneSum(sums)) % ADLER_MODULUS;
  }
  for (; at < end; at++) {
    low += load<u8>(at);
    high += low;
  }
  return u32(((high % ADLER_MODULUS) << 16) | (low % ADLER_MODULUS));
}
