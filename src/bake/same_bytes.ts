import { type Core, withCoreAside } from "../core/core.ts";
import { unlessRefused } from "../project/disk.ts";
import { fill } from "../project/read_file.ts";

/** Two of these stay in the processor's cache. */
const CHUNK_BYTES = 1 << 17;

/** Whether a file of their size holds these bytes. One that cannot be read does not. */
export function holdsBytes(location: string, bytes: Uint8Array): boolean {
  return unlessRefused(() => {
    const file = Deno.openSync(location);
    try {
      return withCoreAside((core) => startsWith(file, bytes, core));
    } finally {
      file.close();
    }
  }, location) ?? false;
}

function startsWith(file: Deno.FsFile, bytes: Uint8Array, core: Core): boolean {
  const read = core.allocate(CHUNK_BYTES), given = core.allocate(CHUNK_BYTES);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const part = bytes.subarray(at, at + CHUNK_BYTES), { length } = part;
    const found = fill(core.bytes.subarray(read, read + length), file);
    if (found.length < length) return false;
    core.bytes.set(part, given);
    if (!core.kernels.equalBytes(read, given, length)) return false;
  }
  return true;
}
