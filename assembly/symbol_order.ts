// The orders that the engine's tables have.
import { Column } from "./protocol/symbols.ts";
import { symbolRow } from "./symbols.ts";

function textPrecedes(a: usize, b: usize): bool {
  const aLength = load<usize>(a, Column.Length * 4);
  const bLength = load<usize>(b, Column.Length * 4);
  const order = memory.compare(
    load<usize>(a, Column.Text * 4),
    load<usize>(b, Column.Text * 4),
    min(aLength, bLength),
  );
  return order == 0 ? aLength < bLength : order < 0;
}

function precedes(a: i32, b: i32, isByText: bool): bool {
  return isByText
    ? textPrecedes(symbolRow(a), symbolRow(b))
    : load<u64>(symbolRow(a)) < load<u64>(symbolRow(b));
}

function merge(
  left: usize,
  middle: usize,
  end: usize,
  out: usize,
  isByText: bool,
): void {
  let right = middle;
  for (; left < middle && right < end; out += 4) {
    const a = load<i32>(left), b = load<i32>(right);
    // Hashes fall either way at random, so a branch would be mispredicted.
    const takesRight = precedes(b, a, isByText);
    store<i32>(out, select(b, a, takesRight));
    right += usize(takesRight) << 2;
    left += usize(!takesRight) << 2;
  }
  for (; left < middle; left += 4, out += 4) store<i32>(out, load<i32>(left));
  for (; right < end; right += 4, out += 4) store<i32>(out, load<i32>(right));
}

/** Sorts `size` bytes of symbols, with room for as many at `spare`. */
function mergeSort(
  symbols: usize,
  size: usize,
  spare: usize,
  isByText: bool,
): void {
  let from = symbols;
  for (let run: usize = 4; run < size; run <<= 1) {
    for (let at: usize = 0; at < size; at += run << 1) {
      const middle = from + min(at + run, size);
      const end = from + min(at + (run << 1), size);
      merge(from + at, middle, end, spare + at, isByText);
    }
    const merged = spare;
    spare = from;
    from = merged;
  }
  if (from == symbols) return;
  for (let at: usize = 0; at < size; at += 4) {
    store<i32>(symbols + at, load<i32>(from + at));
  }
}

/** Where the word of a symbol's bucket is, among `count` that share out the hashes. */
function bucketOf(symbol: i32, buckets: usize, count: usize): usize {
  const high = u64(load<u32>(symbolRow(symbol), Column.HashHigh * 4));
  return buckets + (usize((high * u64(count)) >> 32) << 2);
}

/**
 * Sorts `count` symbols by their hashes or their bytes. Returns where they then
 * are: at `symbols`, or at `spare`, which has room for twice as many.
 */
export function sortSymbols(
  symbols: usize,
  count: usize,
  spare: usize,
  isByText: bool,
): usize {
  const size = count << 2, buckets = spare + size;
  if (isByText) {
    mergeSort(symbols, size, spare, true);
    return symbols;
  }
  // Hashes are spread evenly, so as many buckets leave little to compare.
  memory.fill(buckets, 0, size);
  for (let at = symbols; at < symbols + size; at += 4) {
    const bucket = bucketOf(load<i32>(at), buckets, count);
    store<usize>(bucket, load<usize>(bucket) + 4);
  }
  for (let at = buckets, start = spare; at < buckets + size; at += 4) {
    const bytes = load<usize>(at);
    store<usize>(at, start);
    start += bytes;
  }
  for (let at = symbols; at < symbols + size; at += 4) {
    const bucket = bucketOf(load<i32>(at), buckets, count);
    store<i32>(load<usize>(bucket), load<i32>(at));
    store<usize>(bucket, load<usize>(bucket) + 4);
  }
  for (let at = buckets, start = spare; at < buckets + size; at += 4) {
    const end = load<usize>(at);
    if (end - start > 4) mergeSort(start, end - start, symbols, false);
    start = end;
  }
  return spare;
}
