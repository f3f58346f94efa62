// @inline
function colourAt(index: usize, palette: usize): usize {
  return palette + (usize(load<u8>(index)) << 2);
}

// @inline
function expandFour(indices: usize, palette: usize): v128 {
  let four = v128.load32_zero(colourAt(indices, palette));
  four = v128.load32_lane(colourAt(indices + 1, palette), four, 1);
  four = v128.load32_lane(colourAt(indices + 2, palette), four, 2);
  return v128.load32_lane(colourAt(indices + 3, palette), four, 3);
}

/** Writes the RGBA word of `palette`, 256 of them, for each of `count` indices. */
export function expandPalette(
  indices: usize,
  count: usize,
  palette: usize,
  out: usize,
): void {
  const end = indices + count, blank = v128.load32_splat(palette);
  for (; end - indices >= 16; indices += 16, out += 64) {
    // Much of a sprite is the transparent index 0.
    if (!v128.any_true(v128.load(indices))) {
      v128.store(out, blank);
      v128.store(out, blank, 16);
      v128.store(out, blank, 32);
      v128.store(out, blank, 48);
    } else {
      v128.store(out, expandFour(indices, palette));
      v128.store(out, expandFour(indices + 4, palette), 16);
      v128.store(out, expandFour(indices + 8, palette), 32);
      v128.store(out, expandFour(indices + 12, palette), 48);
    }
  }
  for (; indices < end; indices++, out += 4) {
    store<u32>(out, load<u32>(colourAt(indices, palette)));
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
