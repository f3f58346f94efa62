import { withScratch } from "./core.ts";
import { inflateZlib } from "./inflate.ts";

/**
 * The `size` bytes that a zlib stream holds, outside the core.
 *
 * @throws {InputError} If it is damaged, or holds any other amount.
 */
export function unzlib(stream: Uint8Array, size: number): Uint8Array {
  return withScratch((core) => {
    const block = { address: core.store(stream), length: stream.length };
    const data = inflateZlib(core, block, size);
    return core.copyOut(data, size);
  });
}
