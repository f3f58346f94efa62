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

/**
 * Sorts `count` symbols by their hashes or their bytes. Returns where they then
 * are: at `symbols`, or at `spare`, which has room for as many.
 */
export function sortSymbols(
  symbols: usize,
  count: usize,
  spare: usize,
  isByText: bool,
): usize {
  const size = count << 2;
  for (let run: usize = 4; run < size; run <<= 1) {
    for (let at: usize = 0; at < size; at += run << 1) {
      const middle = symbols + min(at + run, size);
      const end = symbols + min(at + (run << 1), size);
      merge(symbols + at, middle, end, spare + at, isByText);
    }
    const merged = spare;
    spare = symbols;
    symbols = merged;
  }
  return symbols;
}
