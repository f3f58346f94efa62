import { allocate } from "./host.ts";

const CHUNK_BYTES: usize = 1 << 16;

let free: usize = 0;
let end: usize = 0;

/** Room for `size` bytes that last as long as the core, seldom asking the host. */
export function takeLasting(size: usize): usize {
  if (free + size > end) {
    free = allocate(max(size, CHUNK_BYTES));
    end = free + max(size, CHUNK_BYTES);
  }
  free += size;
  return free - size;
}
