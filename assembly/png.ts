// Inflated PNG scanlines to RGBA.
import { expandPalette } from "./palette.ts";
import { unfilterRow } from "./png_filters.ts";
import { Status } from "./protocol/status.ts";

const OPAQUE: u32 = 0xff000000;

let channels: usize = 0;
let depth: usize = 0;
let palette: usize = 0;
let colourKey: i64 = -1;

/**
 * Describes the pixels of the following passes. `paletteWords` serves every
 * single-channel image of up to 8 bits, gray ones included. In others, a pixel
 * equal to `key` (its samples in file order, 16 bits each) is transparent.
 */
export function setPngFormat(
  channelCount: usize,
  bitDepth: usize,
  paletteWords: usize,
  key: i64,
): void {
  channels = channelCount;
  depth = bitDepth;
  palette = paletteWords;
  colourKey = key;
}

function expandPacked(row: usize, width: usize, out: usize): void {
  const mask = (usize(1) << depth) - 1;
  for (let bit: usize = 0; bit < width * depth; bit += depth, out += 4) {
    const byte = usize(load<u8>(row + (bit >> 3)));
    const index = (byte >> (8 - depth - (bit & 7))) & mask;
    store<u32>(out, load<u32>(palette + (index << 2)));
  }
}

/** Picks each channel's high byte; a lane that names none becomes opaque alpha. */
function expandBySwizzle(row: usize, width: usize, out: usize): void {
  const sample = depth >> 3, step = channels * sample;
  const colour = channels >= 3 ? u32(sample) * 0x020100 : 0;
  const hasAlpha = (channels & 1) == 0;
  const alpha = hasAlpha ? u32(step - sample) : 0x80;
  const offsets = i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(step * 0x01010101));
  const order = i8x16.add(i32x4.splat(colour | (alpha << 24)), offsets);
  const fill = i32x4.splat(hasAlpha ? 0 : OPAQUE);
  const pixels: usize = step <= 4 ? 4 : 2;
  for (const end = out + (width << 2); out < end; out += pixels << 2) {
    v128.store(out, v128.or(i8x16.swizzle(v128.load(row), order), fill));
    row += pixels * step;
  }
}

function clearKeyed(row: usize, width: usize, out: usize): void {
  for (const end = out + (width << 2); out < end; out += 4) {
    let samples: i64 = 0;
    for (let channel: usize = 0; channel < channels; channel++) {
      const sample = depth == 8 ? u16(load<u8>(row)) : bswap(load<u16>(row));
      samples = (samples << 16) | i64(sample);
      row += depth >> 3;
    }
    if (samples == colourKey) store<u8>(out, 0, 3);
  }
}

function expandRow(row: usize, width: usize, out: usize): void {
  if (depth < 8) expandPacked(row, width, out);
  else if (channels * depth == 8) expandPalette(row, width, palette, out);
  else {
    expandBySwizzle(row, width, out);
    if (colourKey >= 0) clearKeyed(row, width, out);
  }
}

/**
 * Decodes `height` scanlines of `width` pixels: a whole image, or one Adam7
 * pass, whose pixels and rows lie `pixelGap` and `rowGap` bytes apart in `out`.
 * `work` has room for three rows of `width * 8 + 32` bytes.
 */
export function decodePngPass(
  lines: usize,
  width: usize,
  height: usize,
  out: usize,
  pixelGap: usize,
  rowGap: usize,
  work: usize,
): Status {
  const length = (width * channels * depth + 7) >> 3;
  const step = max<usize>(1, (channels * depth) >> 3);
  const room = width * 8 + 32;
  const sparse = work + room * 2;
  // Only a whole image may be written past the end of each row.
  const isWhole = pixelGap == 4 && rowGap == width << 2;
  // Rows that are RGBA already are unfiltered in their final place.
  const isFinal = isWhole && channels == 4 && depth == 8;
  let above = work;
  memory.fill(above, 0, length + 16);
  for (; height > 0; height--, lines += length + 1, out += rowGap) {
    const row = isFinal ? out : above == work ? work + room : work;
    if (!unfilterRow(lines, above, row, length, step)) return Status.BadFilter;
    above = row;
    if (isFinal) continue;
    if (isWhole) {
      expandRow(row, width, out);
      continue;
    }
    expandRow(row, width, sparse);
    for (let x: usize = 0; x < width; x++) {
      store<u32>(out + x * pixelGap, load<u32>(sparse + (x << 2)));
    }
  }
  return Status.Ok;
}
