// The LZSS of Fallout 1's DAT. A match names a place in a ring of 4096 bytes that
// starts as spaces. The ring repeats the output, so the output serves as it.
const RING_MASK: usize = 4095;
/** Where in the ring the first byte goes. */
const RING_START: usize = 4078;
const SHORTEST_MATCH: usize = 3;
const SPACE: u8 = 0x20;

/**
 * Unpacks one block into at most `room` bytes. Returns how many it wrote, or -1
 * if they do not fit or the block ends inside a match.
 */
export function unpackLzss(
  source: usize,
  length: usize,
  out: usize,
  room: usize,
): i32 {
  const end = source + length;
  let written: usize = 0;
  // A flag for each of eight items, below a bit that tells when they run out.
  for (let flags: u32 = 1; source < end; flags >>= 1) {
    if (flags == 1) flags = u32(load<u8>(source++)) | 0x100;
    if (source == end) break;
    if (flags & 1) {
      if (written == room) return -1;
      store<u8>(out + written++, load<u8>(source++));
      continue;
    }
    const high = usize(load<u8>(source, 1));
    const place = usize(load<u8>(source)) | ((high & 0xf0) << 4);
    const stop = written + (high & 0x0f) + SHORTEST_MATCH;
    source += 2;
    if (source > end || stop > room) return -1;
    const distance = ((RING_START + written - place - 1) & RING_MASK) + 1;
    for (; written < stop; written++) {
      const at = out + written;
      store<u8>(at, distance > written ? SPACE : load<u8>(at - distance));
    }
  }
  return i32(written);
}
