import { malformed } from "../diagnostics/input_error.ts";

/** Reads a binary file's fields in order. Going past its end is an `InputError`. */
export class ByteReader {
  offset = 0;
  readonly view: DataView;
  readonly #isLittle: boolean;

  constructor(readonly bytes: Uint8Array, order: "little" | "big" = "little") {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#isLittle = order === "little";
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  seek(offset: number): this {
    if (offset < 0 || offset > this.bytes.length) {
      throw malformed(
        `Offset ${offset} is outside the file's ${this.bytes.length} bytes`,
      );
    }
    this.offset = offset;
    return this;
  }

  /** Moves past `length` bytes; returns where they start. */
  skip(length: number): number {
    if (length < 0 || length > this.remaining) {
      throw malformed(
        `The file is cut short: ${length} bytes are due at offset ${this.offset}, and it ends at ${this.bytes.length}`,
      );
    }
    return (this.offset += length) - length;
  }

  /** A view of the next `length` bytes. */
  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.offset);
  }

  /** Moves past `signature`, a character for each byte, or fails naming `format`. */
  expect(signature: string, format: string): void {
    const start = this.offset;
    const found = this.take(Math.min(signature.length, this.remaining));
    if (String.fromCharCode(...found) !== signature) {
      throw malformed(`No ${format} signature at offset ${start}`);
    }
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), this.#isLittle);
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), this.#isLittle);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), this.#isLittle);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), this.#isLittle);
  }

  u64(): bigint {
    return this.view.getBigUint64(this.skip(8), this.#isLittle);
  }
}
