// TGA pixels, bottom row first, to and from RGBA, top row first.
import { Status } from "./protocol/status.ts";

const OPAQUE: u32 = 0xff000000;

/** The RGBA word for each value of a pixel of one or two bytes. */
let colours: usize = 0;

/** Converts exactly `count` pixels: the bytes after them belong to another row. */
// @inline
function convert(source: usize, count: usize, step: usize, out: usize): void {
  // deno-fmt-ignore
  const order = step == 4
    ? i8x16(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15)
    : i8x16(2, 1, 0, -1, 5, 4, 3, -1, 8, 7, 6, -1, 11, 10, 9, -1);
  const fill = i32x4.splat(step == 4 ? 0 : OPAQUE);
  for (; count >= 4 && step > 2; count -= 4, source += step << 2, out += 16) {
    v128.store(out, v128.or(i8x16.swizzle(v128.load(source), order), fill));
  }
  for (; count > 0; count--, source += step, out += 4) {
    store<u32>(out, pixelAt(source, step));
  }
}

function pixelAt(source: usize, step: usize): u32 {
  const word = load<u32>(source);
  if (step > 2) return swapRedAndBlue(word | (step == 4 ? 0 : OPAQUE));
  return load<u32>(colours + ((word & (step == 1 ? 0xff : 0xffff)) << 2));
}

/** They lie 16 bits apart, so one rotation exchanges them. */
function swapRedAndBlue(pixel: u32): u32 {
  return (pixel & 0xff00ff00) | rotl<u32>(pixel & 0x00ff00ff, 16);
}

// @inline
function repeat(pixel: u32, count: usize, out: usize): void {
  for (; count >= 4; count -= 4, out += 16) v128.store(out, i32x4.splat(pixel));
  for (; count > 0; count--, out += 4) store<u32>(out, pixel);
}

/**
 * Decodes pixels of `step` bytes, run-length coded or not. Runs may cross rows.
 * Three or four bytes are BGR or BGRA; fewer are looked up in `table`.
 */
export function decodeTga(
  source: usize,
  sourceLength: usize,
  width: usize,
  height: usize,
  step: usize,
  hasRuns: bool,
  table: usize,
  out: usize,
): Status {
  colours = table;
  const end = source + sourceLength;
  let packetLeft: usize = hasRuns ? 0 : width * height;
  let repeats = false;
  if (packetLeft * step > sourceLength) return Status.Truncated;
  for (let y = height; y > 0; y--) {
    let at = out + (y - 1) * (width << 2);
    for (let rowLeft = width; rowLeft > 0;) {
      if (packetLeft == 0) {
        const packet = usize(load<u8>(source++));
        packetLeft = (packet & 0x7f) + 1;
        repeats = packet > 0x7f;
        const size = repeats ? step : packetLeft * step;
        if (source + size > end) return Status.Truncated;
        if (repeats) source += step;
      }
      const count = min(packetLeft, rowLeft);
      if (repeats) {
        repeat(pixelAt(source - step, step), count, at);
      } else {
        convert(source, count, step, at);
        source += count * step;
      }
      at += count << 2;
      packetLeft -= count;
      rowLeft -= count;
    }
  }
  return packetLeft == 0 ? Status.Ok : Status.Overflow;
}

/** Writes RGBA as plain BGR or BGRA of `step` bytes, and up to one byte more. */
export function encodeTga(
  pixels: usize,
  width: usize,
  height: usize,
  step: usize,
  out: usize,
): void {
  for (let y = height; y > 0; y--) {
    const end = pixels + y * (width << 2);
    for (let at = end - (width << 2); at < end; at += 4, out += step) {
      store<u32>(out, swapRedAndBlue(load<u32>(at)));
    }
  }
}
