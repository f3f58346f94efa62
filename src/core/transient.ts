// Bytes that one job reads and then drops. Fresh buffers for thousands of files
// pile up faster than V8 frees them, and each costs the system new pages.

const ARENA_BYTES = 8 << 20;

let arena: Uint8Array | undefined;
/** How much of the arena is given out; absent outside `withTransientBytes`. */
let used: number | undefined;

/** Runs `work`, which must keep none of the `newBytes` that are made meanwhile. */
export function withTransientBytes<T>(work: () => T): T {
  const before = used;
  used ??= 0;
  try {
    return work();
  } finally {
    used = before;
  }
}

/** `size` bytes for the caller to fill. */
export function newBytes(size: number): Uint8Array {
  if (used === undefined || used + size > ARENA_BYTES) {
    return new Uint8Array(size);
  }
  arena ??= new Uint8Array(ARENA_BYTES);
  return arena.subarray(used, used += size);
}
