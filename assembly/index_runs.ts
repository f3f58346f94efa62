// Run-length coded palette indices to plain ones. Both kernels write exactly
// `count` indices if they succeed, and up to 15 bytes after them.
import { copyOver, fillOver, findByte } from "./bytes.ts";
import { Status } from "./protocol/status.ts";

/** A byte with its top bit set starts that many literals; another repeats the next. */
export function unpackArtRuns(
  source: usize,
  length: usize,
  out: usize,
  count: usize,
): Status {
  const end = source + length, outEnd = out + count;
  while (source < end) {
    const code = usize(load<u8>(source++)), run = code & 0x7f;
    const size = code > 0x7f ? run : 1;
    if (size > end - source) return Status.Truncated;
    if (run > outEnd - out) return Status.Overflow;
    if (code > 0x7f) copyOver(out, source, run);
    else fillOver(out, load<u8>(source), run);
    source += size;
    out += run;
  }
  return out == outEnd ? Status.Ok : Status.Truncated;
}

/** Only `key` repeats: the byte after it tells how many more times. */
export function unpackBamRuns(
  source: usize,
  length: usize,
  key: u8,
  out: usize,
  count: usize,
): Status {
  const end = source + length, outEnd = out + count;
  while (true) {
    const stop = min(end, source + (outEnd - out));
    const literals = findByte(source, stop, key) - source;
    copyOver(out, source, literals);
    source += literals;
    out += literals;
    if (out == outEnd) return Status.Ok;
    if (end - source < 2) return Status.Truncated;
    const run = usize(load<u8>(source, 1)) + 1;
    if (run > outEnd - out) return Status.Overflow;
    fillOver(out, key, run);
    source += 2;
    out += run;
  }
}
