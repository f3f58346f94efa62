import { Status } from "../../assembly/protocol/status.ts";
import { malformed, overLimit } from "../diagnostics/input_error.ts";
import { LIMITS } from "../limits.ts";
import type { Core } from "./core.ts";

/** A range of a core's memory. */
export interface Block {
  address: number;
  length: number;
}

/** No DEFLATE stream is denser: 258 bytes for each 2 bits. */
const BEST_RATIO = 1032;

const CAUSES: Partial<Record<Status, string>> = {
  [Status.Truncated]: "is cut short",
  [Status.Overflow]: "holds more data than its header says",
  [Status.BadBlock]: "has a damaged block header",
  [Status.BadCode]: "has an invalid Huffman code",
  [Status.BadDistance]: "refers to data before its start",
};

/** Inflates a raw DEFLATE stream of exactly `size` bytes; returns their address. */
export function inflateRaw(core: Core, stream: Block, size: number): number {
  if (size > LIMITS.inflatedBytes) {
    throw overLimit("Inflated data", size, LIMITS.inflatedBytes, "bytes");
  }
  if (size > stream.length * BEST_RATIO) {
    throw malformed(`Compressed data is too short to hold ${size} bytes`);
  }
  const target = core.allocate(size);
  const { kernels } = core;
  const status = kernels.inflate(stream.address, stream.length, target, size);
  if (status !== Status.Ok) {
    const read = kernels.inflateInputEnd() - stream.address;
    const offset = Math.min(read, stream.length);
    const cause = CAUSES[status as Status];
    throw malformed(`Compressed data ${cause}, ${offset} bytes in`);
  }
  const written = kernels.inflateOutputEnd() - target;
  if (written < size) {
    throw malformed(`Compressed data holds ${written} bytes, not ${size}`);
  }
  return target;
}

/** As `inflateRaw`, for a zlib stream, whose checksum it verifies. */
export function inflateZlib(core: Core, stream: Block, size: number): number {
  const header = core.view.getUint16(stream.address);
  // The method is DEFLATE, the window at most 32 KiB, and there is no dictionary.
  if (stream.length < 6 || (header & 0x8f20) !== 0x0800 || header % 31 !== 0) {
    throw malformed("Compressed data has no zlib header");
  }
  const raw = { address: stream.address + 2, length: stream.length - 6 };
  const target = inflateRaw(core, raw, size);
  const expected = core.view.getUint32(core.kernels.inflateInputEnd());
  if (core.kernels.adler32(target, size) >>> 0 !== expected) {
    throw malformed("Compressed data fails its Adler-32 checksum");
  }
  return target;
}
