// True-colour TGA pixels (BGR or BGRA, bottom row first) to RGBA, top row first.
import { Status } from "./protocol/status.ts";

const OPAQUE: u32 = 0xff000000;

/** Converts exactly `count` pixels: the bytes after them belong to another row. */
function convert(source: usize, count: usize, step: usize, out: usize): void {
  // deno-fmt-ignore
  const order = step == 4
    ? i8x16(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15)
    : i8x16(2, 1, 0, -1, 5, 4, 3, -1, 8, 7, 6, -1, 11, 10, 9, -1);
  const fill = i32x4.splat(step == 4 ? 0 : OPAQUE);
  for (; count >= 4; count -= 4, source += step << 2, out += 16) {
    v128.store(out, v128.or(i8x16.swizzle(v128.load(source), order), fill));
  }
  for (; count > 0; count--, source += step, out += 4) {
    store<u32>(out, pixelAt(source, step));
  }
}

function pixelAt(source: usize, step: usize): u32 {
  const bgra = load<u32>(source) | (step == 4 ? 0 : OPAQUE);
  // Blue and red lie 16 bits apart, so one rotation exchanges them.
  return (bgra & 0xff00ff00) | rotl<u32>(bgra & 0x00ff00ff, 16);
}

function repeat(pixel: u32, count: usize, out: usize): void {
  for (; count >= 4; count -= 4, out += 16) v128.store(out, i32x4.splat(pixel));
  for (; count > 0; count--, out += 4) store<u32>(out, pixel);
}

/** Decodes pixels of `step` bytes, run-length coded or not. Runs may cross rows. */
export function decodeTga(
  source: usize,
  sourceLength: usize,
  width: usize,
  height: usize,
  step: usize,
  hasRuns: bool,
  out: usize,
): Status {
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
        inline.always(repeat(pixelAt(source - step, step), count, at));
      } else {
        inline.always(convert(source, count, step, at));
        source += count * step;
      }
      at += count << 2;
      packetLeft -= count;
      rowLeft -= count;
    }
  }
  return packetLeft == 0 ? Status.Ok : Status.Overflow;
}
