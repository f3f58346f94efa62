import { Core } from "../core/core.ts";
import { isSystemError } from "../project/disk.ts";
import { fill } from "../project/read_file.ts";

/** Two of these stay in the processor's cache. */
const CHUNK_BYTES = 1 << 17;

// A core of its own, so that comparing never moves the memory being compared.
let core: Core | undefined;
let chunks = 0;

/** Whether a file of their size holds these bytes. One that cannot be read does not. */
export function holdsBytes(location: string, bytes: Uint8Array): boolean {
  let file;
  try {
    return startsWith(file = Deno.openSync(location), bytes);
  } catch (error) {
    if (isSystemError(error)) return false;
    throw error;
  } finally {
    file?.close();
  }
}

function startsWith(file: Deno.FsFile, bytes: Uint8Array): boolean {
  core ??= new Core();
  chunks ||= core.allocate(CHUNK_BYTES * 2);
  const ours = chunks + CHUNK_BYTES;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const part = bytes.subarray(at, at + CHUNK_BYTES), { length } = part;
    const theirs = fill(core.bytes.subarray(chunks, chunks + length), file);
    if (theirs.length < length) return false;
    core.bytes.set(part, ours);
    if (!core.kernels.equalBytes(chunks, ours, length)) return false;
  }
  return true;
}
