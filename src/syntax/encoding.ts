import { SourceText } from "../diagnostics/source_text.ts";

/** 3 if the text starts with UTF-8's byte-order mark, else 0. */
export function byteOrderMarkLength(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

/** The text as UTF-8 if it is UTF-16, which Windows editors call "Unicode". */
export function fromUtf16(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes.length < 2) return undefined;
  const first = (bytes[0] << 8) | bytes[1];
  const isLittle = first === 0xfffe || (bytes[1] === 0 && bytes[3] === 0);
  const isBig = first === 0xfeff || (bytes[0] === 0 && bytes[2] === 0);
  if (isLittle === isBig) return undefined;
  const text = new TextDecoder(isBig ? "utf-16be" : "utf-16le").decode(bytes);
  return new TextEncoder().encode(text);
}

/** The text itself unless it is UTF-16, so that this fault causes no others. */
export function inUtf8(source: SourceText): SourceText {
  const converted = fromUtf16(source.bytes);
  return converted ? new SourceText(source.file, converted) : source;
}

const NOT_ASCII = /[^\0-\x7f]/;

/**
 * Gives ranges of `bytes` as text, asking `decode` only about those that are not
 * ASCII. Decoding thousands one by one is slow.
 */
export function slicerOf(
  bytes: Uint8Array,
  decode: (start: number, end: number) => string,
): (start: number, end: number) => string {
  // With a character for each byte, offsets are positions in the text.
  const text = new TextDecoder("latin1").decode(bytes);
  return (start, end) => {
    const slice = text.slice(start, end);
    return NOT_ASCII.test(slice) ? decode(start, end) : slice;
  };
}
