import { type InputError, malformed } from "../diagnostics/input_error.ts";
import { count } from "../diagnostics/wording.ts";
import type { ByteReader } from "../syntax/byte_reader.ts";

/** A binary file has no lines, so the message carries the place. */
export function faultAt(offset: number, message: string): InputError {
  return malformed(`${message} (offset ${offset})`);
}

export function requireEnd({ offset, remaining }: ByteReader): void {
  if (remaining === 0) return;
  throw faultAt(offset, `The end is followed by ${count(remaining, "byte")}`);
}
