// PNG's row filters (PNG specification, section 9). Each function reads
// `length` bytes at `source` and `above`, and writes them at `row`; all three
// reach up to 15 bytes further. `step` is the bytes of a pixel, 1 to 8, and a
// whole pixel is worked on at once in the lanes of a vector.
import { copyOver } from "./bytes.ts";

function undoSub(source: usize, row: usize, length: usize, step: usize): void {
  let left = i8x16.splat(0);
  if (step != 4) {
    for (let at: usize = 0; at < length; at += step) {
      left = i8x16.add(left, v128.load64_zero(source + at));
      v128.store64_lane(row + at, left, 0);
    }
    return;
  }
  // A running sum over four pixels takes two shifted additions.
  const zero = left;
  for (let at: usize = 0; at < length; at += 16) {
    let four = v128.load(source + at);
    four = i8x16.add(four, i32x4.shuffle(zero, four, 0, 4, 5, 6));
    four = i8x16.add(four, i32x4.shuffle(zero, four, 0, 1, 4, 5));
    four = i8x16.add(four, left);
    v128.store(row + at, four);
    left = i32x4.shuffle(four, four, 3, 3, 3, 3);
  }
}

function undoUp(source: usize, above: usize, row: usize, length: usize): void {
  for (let at: usize = 0; at < length; at += 16) {
    const sum = i8x16.add(v128.load(source + at), v128.load(above + at));
    v128.store(row + at, sum);
  }
}

function undoAverage(
  source: usize,
  above: usize,
  row: usize,
  length: usize,
  step: usize,
): void {
  // The instruction rounds up and PNG down; on complements, up is down.
  let notLeft = i8x16.splat(-1);
  for (let at: usize = 0; at < length; at += step) {
    const notMean = i8x16.avgr_u(
      notLeft,
      v128.not(v128.load64_zero(above + at)),
    );
    notLeft = i8x16.sub(notMean, v128.load64_zero(source + at));
    v128.store64_lane(row + at, v128.not(notLeft), 0);
  }
}

function undoPaeth(
  source: usize,
  above: usize,
  row: usize,
  length: usize,
  step: usize,
): void {
  const lowBytes = i16x8.splat(0xff);
  let left = i16x8.splat(0), corner = left;
  for (let at: usize = 0; at < length; at += step) {
    const up = v128.load8x8_u(above + at);
    // The nearest of the three to left + up - corner, by two comparisons: with
    // t = 3 * corner - left - up, it is the larger of left and up if t is at
    // most the smaller, the smaller if t is at least the larger, else corner.
    const tripled = i16x8.add(corner, i16x8.add(corner, corner));
    const t = i16x8.sub(i16x8.sub(tripled, up), left);
    const smaller = i16x8.min_s(left, up), larger = i16x8.max_s(left, up);
    const inner = v128.bitselect(corner, smaller, i16x8.gt_s(larger, t));
    const nearest = v128.bitselect(inner, larger, i16x8.gt_s(t, smaller));
    left = v128.and(i16x8.add(nearest, v128.load8x8_u(source + at)), lowBytes);
    v128.store64_lane(row + at, i8x16.narrow_i16x8_u(left, left), 0);
    corner = up;
  }
}

/** Undoes the filter that the byte at `line` names; false if it names none. */
export function unfilterRow(
  line: usize,
  above: usize,
  row: usize,
  length: usize,
  step: usize,
): bool {
  const filter = load<u8>(line), source = line + 1;
  if (filter == 0) copyOver(row, source, length);
  else if (filter == 1) undoSub(source, row, length, step);
  else if (filter == 2) undoUp(source, above, row, length);
  else if (filter == 3) undoAverage(source, above, row, length, step);
  else if (filter == 4) undoPaeth(source, above, row, length, step);
  return filter <= 4;
}
