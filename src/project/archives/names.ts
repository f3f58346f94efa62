const utf8 = new TextDecoder("utf-8", { fatal: true });
/** The upper half of code page 437, which `TextDecoder` lacks. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/**
 * A member's name. Packers write UTF-8 whether or not they say so; other bytes
 * are read as ZIP's default code page, which keeps different names different.
 */
export function decodeName(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => byte < 0x80 ? String.fromCharCode(byte) : CP437[byte - 0x80],
    ).join("");
  }
}

const NOT_ASCII = /[^\0-\x7f]/;

/** Gives `decodeName` of ranges of a directory. Decoding thousands one by one is slow. */
export function namesIn(
  directory: Uint8Array,
): (start: number, end: number) => string {
  // With a character for each byte, offsets are positions in the text.
  const text = new TextDecoder("latin1").decode(directory);
  return (start, end) => {
    const name = text.slice(start, end);
    return NOT_ASCII.test(name)
      ? decodeName(directory.subarray(start, end))
      : name;
  };
}
