const TAB = 0x09, NEWLINE = 0x0a, RETURN = 0x0d, DELETE = 0x7f;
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
  const found: OddCharacter[] = [];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (
    let at = 0;
    (at = skipPlainWords(view, at, bytes.length)) < bytes.length;
  ) {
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

/** Passes printable ASCII, tabs and line ends four bytes at a time. */
function skipPlainWords(view: DataView, at: number, end: number): number {
  for (; at + 4 <= end; at += 4) {
    const word = view.getInt32(at, true);
    // Below 0x80, no sum carries into the next byte, and its top bit is a test.
    const isPlain = (word + 0x60606060) |
      ((word + 0x77777777) & ~(word + 0x75757575)) | // Tab or newline.
      ~((word ^ 0x0d0d0d0d) + 0x7f7f7f7f);
    if (((word | (word + 0x01010101) | ~isPlain) & 0x80808080) !== 0) break;
  }
  return at;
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
