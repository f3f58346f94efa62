// Putting binary files together from their fields.
import { Buffer } from "node:buffer";

/** Bytes as they are, or the letters of a text. */
export type Field = Uint8Array | number[] | string;

export function join(...fields: (Field | Field[])[]): Uint8Array {
  const parts = fields.map((field) => {
    if (typeof field === "string") return Buffer.from(field, "latin1");
    if (field instanceof Uint8Array) return field;
    return typeof field[0] === "number"
      ? Uint8Array.from(field as number[])
      : join(...field as Field[]);
  });
  return new Uint8Array(Buffer.concat(parts));
}

function integers(size: number, isBig = false) {
  return (...values: number[]) =>
    Uint8Array.from({ length: values.length * size }, (_, at) => {
      const byte = isBig ? size - 1 - at % size : at % size;
      return values[Math.floor(at / size)] >> byte * 8;
    });
}

export const u16 = integers(2), u32 = integers(4);
export const bigU16 = integers(2, true), bigU32 = integers(4, true);

export function zeros(length: number): Uint8Array {
  return new Uint8Array(length);
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** A seeded source of whole numbers below a bound. */
export function randomOf(seed: number): (bound: number) => number {
  return (bound) => {
    seed = Math.imul(seed, 1664525) + 1013904223 >>> 0;
    return Math.floor(seed / 2 ** 32 * bound);
  };
}

/** Each stretch of equal values, cut at `longest`. */
export function* stretchesOf(values: Uint8Array, longest: number) {
  for (let at = 0, end = 0; at < values.length; at = end) {
    while (end - at < longest && values[end] === values[at]) end++;
    yield { value: values[at], length: end - at };
  }
}

/** Repeats of one value, and the literals between them. */
export function* packetsOf(
  values: Uint8Array,
  longest: number,
  repeats: (value: number, length: number) => boolean = (_, n) => n > 2,
) {
  let literals: number[] = [];
  for (const { value, length } of stretchesOf(values, longest)) {
    const isRepeat = repeats(value, length);
    if (
      literals.length > 0 && (isRepeat || literals.length + length > longest)
    ) {
      yield { isRepeat: false, values: literals };
      literals = [];
    }
    if (isRepeat) yield { isRepeat, values: times(length, () => value) };
    else literals.push(...times(length, () => value));
  }
  if (literals.length > 0) yield { isRepeat: false, values: literals };
}
