// Moving whole RGBA pixels. Nothing is written outside the pictures given.

function exchange(a: usize, b: usize): void {
  const held = load<u32>(a);
  store<u32>(a, load<u32>(b));
  store<u32>(b, held);
}

/** Exchanges left and right. */
export function flipColumns(pixels: usize, width: usize, height: usize): void {
  for (; height > 0; height--, pixels += width << 2) {
    let right = pixels + (width << 2) - 4;
    for (let left = pixels; left < right; left += 4, right -= 4) {
      exchange(left, right);
    }
  }
}

/** Exchanges top and bottom. */
export function flipRows(pixels: usize, width: usize, height: usize): void {
  const row = width << 2;
  let bottom = pixels + row * height - row;
  for (let top = pixels; top < bottom; top += row, bottom -= row) {
    for (let at: usize = 0; at < row; at += 4) exchange(top + at, bottom + at);
  }
}

/**
 * Copies a layer's pixels into rows that lie `rowGap` bytes apart: all of them,
 * or those whose alpha is 128 or more.
 */
export function overlay(
  layer: usize,
  width: usize,
  height: usize,
  copiesAll: bool,
  out: usize,
  rowGap: usize,
): void {
  const row = width << 2;
  const forced = i32x4.splat(copiesAll ? -1 : 0);
  for (; height > 0; height--, layer += row, out += rowGap) {
    let at: usize = 0;
    for (; at + 16 <= row; at += 16) {
      const four = v128.load(layer + at);
      // The top bit of alpha is the word's sign.
      const taken = v128.or(i32x4.shr_s(four, 31), forced);
      v128.store(out + at, v128.bitselect(four, v128.load(out + at), taken));
    }
    for (; at < row; at += 4) {
      const one = load<i32>(layer + at);
      if (one < 0 || copiesAll) store<i32>(out + at, one);
    }
  }
}
