import { bytesOf, withCoreAside } from "./core.ts";

/** Tells whether contents changed: their CRC-32, and 20 bits of their length. */
export type Digest = number;

/** Small enough to stay in the processor's cache between copy and checksum. */
const CHUNK_BYTES = 1 << 18;
const encoder = new TextEncoder();

export function digestOf(bytes: Uint8Array): Digest {
  return withCoreAside((core) => {
    const { length } = bytes, chunk = core.allocate(CHUNK_BYTES);
    let sum = 0;
    for (let at = 0; at < length; at += CHUNK_BYTES) {
      const part = length <= CHUNK_BYTES
        ? bytes
        : bytes.subarray(at, at + CHUNK_BYTES);
      core.bytes.set(part, chunk);
      sum = Math.imul(sum, 0x9e3779b1) ^ core.kernels.crc32(chunk, part.length);
    }
    return digestFrom(sum, length);
  });
}

export function digestFrom(checksum: number, length: number): Digest {
  return (length % 2 ** 20) * 2 ** 32 + (checksum >>> 0);
}

/** Stands for two whole numbers in their order. Far quicker than `digestOfNumbers`. */
export function combine(first: number, second: number): Digest {
  let low = Math.imul(first ^ first >>> 15, 0x85ebca6b);
  let high = Math.imul(first / 2 ** 32 + (low >>> 13) | 0, 0xc2b2ae35);
  low = Math.imul(low ^ low >>> 15 ^ high >>> 12 ^ second, 0x85ebca6b);
  high = Math.imul(high + second / 2 ** 32 + (low >>> 13) | 0, 0xc2b2ae35);
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

export function digestOfNumbers(numbers: ArrayLike<number>): Digest {
  return digestOf(bytesOf(new Float64Array(numbers)));
}

export function digestOfText(text: string): Digest {
  return digestOf(encoder.encode(text));
}
