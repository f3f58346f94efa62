import { newBytes } from "../core/transient.ts";
import { overLimit } from "../diagnostics/input_error.ts";

/** Reads into `bytes`, and gives them: fewer if the file ends first. */
export function fill(bytes: Uint8Array, file: Deno.FsFile): Uint8Array {
  for (let done = 0; done < bytes.length;) {
    const read = file.readSync(done === 0 ? bytes : bytes.subarray(done));
    if (read === null) return bytes.subarray(0, done);
    done += read;
  }
  return bytes;
}

/**
 * @param onOpen Is told what the system says of the file before it is read.
 * @throws {InputError} If it has more than `limit` bytes, which are then not read.
 */
export function readFile(
  location: string,
  limit: number,
  onOpen?: (info: Deno.FileInfo) => void,
): Uint8Array {
  const file = Deno.openSync(location);
  try {
    const info = file.statSync(), { size } = info;
    if (size > limit) throw overLimit("The file", size, limit, "bytes");
    onOpen?.(info);
    return fill(newBytes(size), file);
  } finally {
    file.close();
  }
}
