/** Writes the RGBA word of `palette`, 256 of them, for each of `count` indices. */
export function expandPalette(
  indices: usize,
  count: usize,
  palette: usize,
  out: usize,
): void {
  const end = indices + count;
  for (; end - indices >= 4; indices += 4, out += 16) {
    let four = v128.load32_zero(palette + (usize(load<u8>(indices)) << 2));
    four = v128.load32_lane(
      palette + (usize(load<u8>(indices, 1)) << 2),
      four,
      1,
    );
    four = v128.load32_lane(
      palette + (usize(load<u8>(indices, 2)) << 2),
      four,
      2,
    );
    four = v128.load32_lane(
      palette + (usize(load<u8>(indices, 3)) << 2),
      four,
      3,
    );
    v128.store(out, four);
  }
  for (; indices < end; indices++, out += 4) {
    store<u32>(out, load<u32>(palette + (usize(load<u8>(indices)) << 2)));
  }
}

/** Bit n tells whether the index 224 + n occurs among `count` indices. */
export function highIndicesUsed(indices: usize, count: usize): u32 {
  const end = indices + count;
  let used: u32 = 0;
  for (let at = indices; at < end; at += 16) {
    let high = i8x16.bitmask(i8x16.ge_u(v128.load(at), i8x16.splat(-32)));
    for (; high != 0; high &= high - 1) {
      const place = at + usize(ctz(high));
      if (place < end) used |= u32(1) << (u32(load<u8>(place)) - 224);
    }
  }
  return used;
}

/** As `expandPalette`, into rows that lie `rowGap` bytes apart. */
export function expandBlock(
  indices: usize,
  width: usize,
  height: usize,
  palette: usize,
  out: usize,
  rowGap: usize,
): void {
  for (; height > 0; height--, indices += width, out += rowGap) {
    expandPalette(indices, width, palette, out);
  }
}

/** The bits of `marks`, a byte for each index, that any of `count` indices has. */
export function marksUsed(indices: usize, count: usize, marks: usize): u32 {
  let used: u32 = 0;
  for (const end = indices + count; indices < end; indices++) {
    used |= load<u8>(marks + usize(load<u8>(indices)));
  }
  return used;
}
