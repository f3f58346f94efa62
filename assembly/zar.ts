// The runs of Fallout Tactics' ZAR. A run's first byte is `count * 4 + kind`.
import { Status } from "./protocol/status.ts";

const CLEAR: usize = 0,
  OPAQUE: usize = 1,
  BLENDED: usize = 2,
  SHADOW: usize = 3;
const COLOUR_BITS: u32 = 0xffffff;

function colourAt(index: usize, palette: usize): u32 {
  return load<u32>(palette + (usize(load<u8>(index)) << 2));
}

function withAlphaAt(alpha: usize, colour: u32): u32 {
  return (colour & COLOUR_BITS) | (u32(load<u8>(alpha)) << 24);
}

/**
 * Writes exactly `count` RGBA pixels, and up to 12 bytes after them. Every word
 * of `palette` is opaque, but for the colours that the file lacks.
 */
export function decodeZar(
  runs: usize,
  length: usize,
  palette: usize,
  shadow: u32,
  clear: u32,
  out: usize,
  count: usize,
): Status {
  const end = runs + length, outEnd = out + (count << 2);
  let commonBits = u32.MAX_VALUE;
  while (runs < end) {
    const code = usize(load<u8>(runs++)), kind = code & 3, run = code >> 2;
    if (run * (kind == SHADOW ? 1 : kind) > end - runs) return Status.Truncated;
    const stop = out + (run << 2);
    if (stop > outEnd) return Status.Overflow;
    if (kind == CLEAR) {
      for (; out < stop; out += 16) v128.store(out, i32x4.splat(clear));
      out = stop;
    } else if (kind == OPAQUE) {
      for (; out < stop; out += 4, runs++) {
        const colour = colourAt(runs, palette);
        commonBits &= colour;
        store<u32>(out, colour);
      }
    } else if (kind == BLENDED) {
      for (; out < stop; out += 4, runs += 2) {
        const colour = colourAt(runs, palette);
        commonBits &= colour;
        store<u32>(out, withAlphaAt(runs + 1, colour));
      }
    } else {
      for (; out < stop; out += 4) store<u32>(out, withAlphaAt(runs++, shadow));
    }
  }
  if (out < outEnd) return Status.Truncated;
  return commonBits > COLOUR_BITS ? Status.Ok : Status.BadIndex;
}
