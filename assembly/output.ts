// The files being written, one after another, in a block that moves as it grows.
import { copyOver } from "./bytes.ts";
import { allocate } from "./host.ts";
import { Column } from "./protocol/symbols.ts";
import { symbolRow } from "./symbols.ts";

/** Pages that are never written cost nothing, and a move copies all that are. */
const FIRST_CAPACITY: usize = 4 << 20;

let start: usize = 0;
let tail: usize = 0;
let limit: usize = 0;

export function clearOutput(): void {
  tail = start;
}

export function outputStart(): usize {
  return start;
}

export function outputLength(): usize {
  return tail - start;
}

function grow(size: usize): void {
  const length = tail - start;
  const capacity = max(FIRST_CAPACITY, max(length + size, length * 2));
  const moved = allocate(capacity);
  memory.copy(moved, start, length);
  start = moved;
  tail = moved + length;
  limit = moved + capacity;
}

/** Where up to `size` more bytes may be written; `commit` tells where they end. */
export function reserve(size: usize): usize {
  if (size > limit - tail) grow(size);
  return tail;
}

export function commit(end: usize): void {
  tail = end;
}

export function writeWord(word: u32): void {
  store<u32>(reserve(4), word);
  tail += 4;
}

/** A symbol's bytes, after their length in 2 or 4 bytes. */
export function writeText(symbol: i32, lengthSize: usize): void {
  const row = symbolRow(symbol);
  const length = load<usize>(row, Column.Length * 4);
  const at = reserve(lengthSize + length);
  store<u32>(at, u32(length));
  copyOver(at + lengthSize, load<usize>(row, Column.Text * 4), length);
  tail += lengthSize + length;
}
