// Bytes that one job reads and then drops. Fresh buffers for thousands of files
// pile up faster than V8 frees them, and each costs the system new pages.

const ARENA_BYTES = 8 << 20, SLAB_BYTES = 64 << 10;

let arena: Uint8Array | undefined;
let used = 0;
let isLending = false;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

/**
 * Runs `make`, then `use` on its result. The `newBytes` of `make` last only until
 * `use` returns; those of `use` are ordinary. So `make` must fill no cache: keep it
 * to reading and parsing, and leave all that is lazy to `use`.
 */
export function withTransient<Made, T>(
  make: () => Made,
  use: (made: Made) => T,
): T {
  const usedBefore = used, wasLending = isLending;
  try {
    isLending = true;
    const made = make();
    isLending = wasLending;
    return use(made);
  } finally {
    used = usedBefore;
    isLending = wasLending;
  }
}

/** Runs `work`, whose result must hold none of its `newBytes`. */
export function transiently<T>(work: () => T): T {
  return withTransient(work, (result) => result);
}

/** `size` bytes for the caller to fill, aligned for any typed array. */
export function newBytes(size: number): Uint8Array {
  if (!isLending || used + size > ARENA_BYTES) return lastingBytes(size);
  arena ??= new Uint8Array(ARENA_BYTES);
  const start = used;
  used = (start + size + 7) & ~7;
  return arena.subarray(start, start + size);
}

/** As `newBytes`, and never lent. Small ones share a buffer: each takes a microsecond to make. */
function lastingBytes(size: number): Uint8Array {
  if (size > SLAB_BYTES / 8) return new Uint8Array(size);
  if (slabUsed + size > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  const start = slabUsed;
  slabUsed = (start + size + 7) & ~7;
  return new Uint8Array(slab, start, size);
}

export function lastingCopyOf(bytes: Uint8Array): Uint8Array {
  const copy = lastingBytes(bytes.length);
  copy.set(bytes);
  return copy;
}
