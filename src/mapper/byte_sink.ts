const MINUS = 0x2d, ZERO = 0x30;
const CHUNK = 8192;

/**
 * Bytes as a string with a character for each. Text that is held so survives
 * whatever its encoding is, and sorts as the engine sorts it.
 */
export type RawText = string;

export function rawTextOf(bytes: Uint8Array): RawText {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return text;
}

/** The length of the start that both have. */
export function commonLength(a: Uint8Array, b: Uint8Array): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a[length] === b[length]) length++;
  return length;
}

export function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && commonLength(a, b) === a.length;
}

/** A text file in the making. */
export class ByteSink {
  length = 0;
  #buffer: Uint8Array;

  constructor(expectedLength: number) {
    this.#buffer = new Uint8Array(expectedLength + CHUNK);
  }

  /** A view of what was written from `start` on. */
  since(start: number): Uint8Array {
    return this.#buffer.subarray(start, this.length);
  }

  bytes(bytes: Uint8Array): void {
    const at = this.#extend(bytes.length);
    this.#buffer.set(bytes, at);
  }

  text(text: RawText): void {
    const at = this.#extend(text.length), buffer = this.#buffer;
    for (let index = 0; index < text.length; index++) {
      buffer[at + index] = text.charCodeAt(index);
    }
  }

  /** A 32-bit integer, in decimal. */
  integer(value: number): void {
    let rest = Math.abs(value), digits = 1;
    for (let bound = 10; rest >= bound; bound *= 10) digits++;
    const start = this.#extend(digits + Number(value < 0));
    const buffer = this.#buffer;
    buffer[start] = MINUS;
    for (let at = this.length; digits-- > 0; rest = rest / 10 | 0) {
      buffer[--at] = ZERO + rest % 10;
    }
  }

  #extend(size: number): number {
    const start = this.length;
    if ((this.length += size) > this.#buffer.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    return start;
  }
}
