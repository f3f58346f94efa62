import { lastingCopyOf } from "../core/transient.ts";
import { alignmentOf } from "./layout.ts";

/** A value's bytes as they are built. Each number is aligned to its own size. */
export class ValueBuffer {
  length = 0;
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);

  /** Takes the bytes out, and leaves the buffer empty. */
  take(): Uint8Array {
    const bytes = lastingCopyOf(this.#bytes.subarray(0, this.length));
    this.length = 0;
    return bytes;
  }

  align(alignment: number): void {
    while (this.length % alignment !== 0) {
      const at = this.#extend(1);
      this.#bytes[at] = 0;
    }
  }

  integer(size: number, value: number | bigint): void {
    const at = this.#scalar(size);
    if (size === 1) this.#view.setInt8(at, Number(value));
    else if (size === 2) this.#view.setInt16(at, Number(value), true);
    else if (size === 4) this.#view.setInt32(at, Number(value), true);
    else this.#view.setBigInt64(at, BigInt(value), true);
  }

  float(size: number, value: number): void {
    const at = this.#scalar(size);
    if (size === 4) this.#view.setFloat32(at, value, true);
    else this.#view.setFloat64(at, value, true);
  }

  append(bytes: Uint8Array): void {
    const at = this.#extend(bytes.length);
    this.#bytes.set(bytes, at);
  }

  /** The length, then the bytes, which are aligned only if there are any. */
  sized(bytes: Uint8Array, alignment = 1): void {
    this.integer(4, bytes.length);
    if (bytes.length > 0) this.align(alignment);
    this.append(bytes);
  }

  #scalar(size: number): number {
    this.align(alignmentOf(size));
    return this.#extend(size);
  }

  #extend(size: number): number {
    if (this.length + size > this.#bytes.length) {
      const larger = new Uint8Array((this.length + size) * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.#view = new DataView(larger.buffer);
    }
    return (this.length += size) - size;
  }
}
