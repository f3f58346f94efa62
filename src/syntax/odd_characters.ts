import { withScratch } from "../core/core.ts";

const TAB = 0x09, NEWLINE = 0x0a, RETURN = 0x0d, DELETE = 0x7f;
/** The lowest byte that starts a character of three. */
const FIRST_OF_THREE = 0xe0;
const REPLACEMENT = 0xfffd;
/** By a sequence's length, the first code point that needs it. */
const SMALLEST = [0, 0, 0x80, 0x800, 0x10000];

/** A control character, U+FFFD, or a byte that is not UTF-8 and has no `code`. */
export interface OddCharacter {
  start: number;
  end: number;
  code?: number;
}

/** The first odd character of each line that has one. */
export function findOddCharacters(bytes: Uint8Array): OddCharacter[] {
  return withScratch((core) => {
    const text = core.store(bytes), end = text + bytes.length;
    return listOdd(
      bytes,
      (at) =>
        bytes[at] >= FIRST_OF_THREE
          ? at
          : core.kernels.findUnusualByte(text + at, end) - text,
    );
  });
}

/** @param skipUsual Gives the next offset that is worth a look. */
function listOdd(
  bytes: Uint8Array,
  skipUsual: (at: number) => number,
): OddCharacter[] {
  const found: OddCharacter[] = [];
  for (let at = 0; (at = skipUsual(at)) < bytes.length;) {
    const lead = bytes[at];
    const length = lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const code = decode(bytes, at, length);
    if (code >= 0 && !isOdd(code)) at += length;
    else {
      found.push(
        code < 0
          ? { start: at, end: at + 1 }
          : { start: at, end: at + length, code },
      );
      at = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
    }
  }
  return found;
}

/** The code point, or -1 unless the bytes are its shortest form. */
function decode(bytes: Uint8Array, at: number, length: number): number {
  const lead = bytes[at];
  if (length === 1) return lead < 0x80 ? lead : -1;
  if (lead > 0xf4 || at + length > bytes.length) return -1;
  let code = lead & (0x7f >> length);
  for (let next = at + 1; next < at + length; next++) {
    if ((bytes[next] & 0xc0) !== 0x80) return -1;
    code = code << 6 | bytes[next] & 0x3f;
  }
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code < SMALLEST[length] || code > 0x10ffff || isSurrogate ? -1 : code;
}

function isOdd(code: number): boolean {
  if (code >= 0x20) {
    return (code >= DELETE && code < 0xa0) || code === REPLACEMENT;
  }
  return code !== TAB && code !== NEWLINE && code !== RETURN;
}
