import { newBytes } from "../core/transient.ts";
import { overLimit } from "../diagnostics/input_error.ts";

/** The next `length` bytes, or fewer if the file ends first. */
export function readUpTo(file: Deno.FsFile, length: number): Uint8Array {
  const bytes = newBytes(length);
  for (let done = 0; done < length;) {
    const read = file.readSync(done === 0 ? bytes : bytes.subarray(done));
    if (read === null) return bytes.subarray(0, done);
    done += read;
  }
  return bytes;
}

/** @throws {InputError} If it has more than `limit` bytes, which are then not read. */
export function readFile(location: string, limit: number): Uint8Array {
  const file = Deno.openSync(location);
  try {
    const size = file.seekSync(0, Deno.SeekMode.End);
    if (size > limit) throw overLimit("The file", size, limit, "bytes");
    file.seekSync(0, Deno.SeekMode.Start);
    return readUpTo(file, size);
  } finally {
    file.close();
  }
}
