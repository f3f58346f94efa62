// Searching and copying 16 bytes at a time. Every block of memory has slack
// after it, so these read, and those named `…Over` write, up to 15 bytes past an end.

/** A bit for each of the 16 bytes at `at` that equals `byte`. */
export function matches(at: usize, byte: u8): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(byte)));
}

/** The first `byte` from `at` on, or `end` if there is none before it. */
// @inline
export function findByte(at: usize, end: usize, byte: u8): usize {
  for (; at < end; at += 16) {
    const found = matches(at, byte);
    if (found != 0) return min(at + usize(ctz(found)), end);
  }
  return end;
}

/** The first place from `at` on that holds the four bytes `word`, or `end`. */
export function findWord(at: usize, end: usize, word: u32): usize {
  const first = u8(word), last = u8(word >> 24);
  for (; at + 4 <= end; at += 16) {
    let found = matches(at, first) & matches(at + 3, last);
    for (; found != 0; found &= found - 1) {
      const place = at + usize(ctz(found));
      if (place + 4 <= end && load<u32>(place) == word) return place;
    }
  }
  return end;
}

export function countByte(at: usize, end: usize, byte: u8): i32 {
  let count = 0;
  for (; at + 64 <= end; at += 64) {
    const low = u32(matches(at, byte) | (matches(at + 16, byte) << 16));
    const high = u32(matches(at + 32, byte) | (matches(at + 48, byte) << 16));
    count += popcnt(low) + popcnt(high);
  }
  for (; at + 16 <= end; at += 16) count += popcnt(matches(at, byte));
  return count + popcnt(matches(at, byte) & ((1 << i32(end - at)) - 1));
}

/** Writes, as words, the offset after each of the `countByte` places. */
export function listAfterByte(
  start: usize,
  end: usize,
  byte: u8,
  out: usize,
): void {
  for (let at = start; (at = findByte(at, end, byte) + 1) <= end; out += 4) {
    store<usize>(out, at - start);
  }
}

/** Beats `memory.copy` on short ranges, which must not overlap. */
// @inline
export function copyOver(target: usize, source: usize, length: usize): void {
  for (let done: usize = 0; done < length; done += 16) {
    v128.store(target + done, v128.load(source + done));
  }
}

/** As `copyOver` for some hundred bytes, and up to 63 past the end. */
// @inline
export function copyFarOver(target: usize, source: usize, length: usize): void {
  for (const end = source + length; source < end; source += 64, target += 64) {
    v128.store(target, v128.load(source));
    v128.store(target, v128.load(source, 16), 16);
    v128.store(target, v128.load(source, 32), 32);
    v128.store(target, v128.load(source, 48), 48);
  }
}

/** Beats `memory.fill` on short ranges. */
// @inline
export function fillOver(target: usize, byte: u8, length: usize): void {
  for (let done: usize = 0; done < length; done += 16) {
    v128.store(target + done, i8x16.splat(byte));
  }
}

// @inline
export function equalBytes(a: usize, b: usize, length: usize): bool {
  for (let done: usize = 0; done < length; done += 16) {
    const unequal = i8x16.ne(v128.load(a + done), v128.load(b + done));
    const found = i8x16.bitmask(unequal);
    if (found != 0) return done + usize(ctz(found)) >= length;
  }
  return true;
}

/** The first byte that is not printable ASCII, a tab or a line end; or `end`. */
// @inline
function findUnprintable(at: usize, end: usize): usize {
  for (; at < end; at += 16) {
    // Adding one makes DEL negative, like every byte beyond ASCII but 0xFF.
    const raised = i8x16.add(v128.load(at), i8x16.splat(1));
    const unprintable = i8x16.bitmask(i8x16.le_s(raised, i8x16.splat(0x20)));
    const found = unprintable &
      ~(matches(at, 9) | matches(at, 10) | matches(at, 13));
    if (found != 0) return min(at + usize(ctz(found)), end);
  }
  return end;
}

/** Whether a character from U+00C0 to U+07FF starts here: Latin, Greek, Cyrillic. */
function isAlphabetic(at: usize, end: usize): bool {
  return at + 1 < end && u32(load<u8>(at)) - 0xc3 <= 0xdf - 0xc3 &&
    (load<u8>(at, 1) & 0xc0) == 0x80;
}

/** As `findUnprintable`, passing over the UTF-8 of the common alphabets. */
export function findUnusualByte(at: usize, end: usize): usize {
  while (isAlphabetic(at = findUnprintable(at, end), end)) {
    while (isAlphabetic(at, end)) at += 2;
  }
  return at;
}
