import { newBytes } from "../../core/transient.ts";
import { malformed, overLimit } from "../../diagnostics/input_error.ts";
import { LIMITS } from "../../limits.ts";
import { fill } from "../read_file.ts";
import type { ArchiveBytes } from "./format.ts";

/** An open archive. */
export class ArchiveFile implements ArchiveBytes {
  readonly size: number;
  readonly #file: Deno.FsFile;
  /** What was read ahead, and its offset. */
  #ahead: Uint8Array = new Uint8Array();
  #aheadOffset = 0;

  /** @param window Room to read ahead in, where small members are read in a row. */
  constructor(readonly location: string, private readonly window?: Uint8Array) {
    this.#file = Deno.openSync(location);
    this.size = this.#file.statSync().size;
  }

  read(offset: number, length: number): Uint8Array {
    if (offset < 0 || offset + length > this.size) {
      throw cutShort(offset, length);
    }
    if (length > LIMITS.inflatedBytes) {
      throw overLimit("The member", length, LIMITS.inflatedBytes, "bytes");
    }
    const bytes = newBytes(length), { window } = this;
    const found = window && length <= window.length
      ? this.#readAhead(offset, length, window)
      : this.#fill(offset, bytes);
    if (found.length < length) throw cutShort(offset, length);
    if (found !== bytes) bytes.set(found);
    return bytes;
  }

  close(): void {
    this.#file.close();
  }

  #readAhead(offset: number, length: number, window: Uint8Array): Uint8Array {
    const end = this.#aheadOffset + this.#ahead.length;
    if (offset < this.#aheadOffset || offset + length > end) {
      // A read that fails leaves the window's contents unknown.
      this.#ahead = window.subarray(0, 0);
      this.#ahead = this.#fill(this.#aheadOffset = offset, window);
    }
    const start = offset - this.#aheadOffset;
    return this.#ahead.subarray(start, start + length);
  }

  #fill(offset: number, bytes: Uint8Array): Uint8Array {
    this.#file.seekSync(offset, Deno.SeekMode.Start);
    return fill(bytes, this.#file);
  }
}

function cutShort(offset: number, length: number): Error {
  return malformed(
    `The archive lacks the ${length} bytes due at offset ${offset}`,
  );
}
