// Ids are bytes. Readers work on "byte strings", one character for each byte, so
// that offsets are byte offsets and a name is a cheap slice. Callers get text.

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();
const ASCII = /^[^\u0080-\uffff]*$/;
/** Few enough to be the arguments of one call. */
const CHUNK = 8192;
/** A byte that is no part of UTF-8 is this plus its value: a lone surrogate. */
const STRAY_BYTE = 0xdc00;
/** A lead byte with as many continuation bytes as it calls for, or a stray byte. */
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

export function byteStringOf(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (text.length === bytes.length && !text.includes("\ufffd")) return text;
  let result = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    const chunk = bytes.subarray(at, at + CHUNK);
    result += Reflect.apply(String.fromCharCode, undefined, chunk);
  }
  return result;
}

/** Decodes UTF-8 and loses nothing: different bytes give different text. */
export function textOf(byteString: string): string {
  if (ASCII.test(byteString)) return byteString;
  return byteString.replace(SEQUENCE, (sequence) => {
    const bytes = Uint8Array.from(sequence, (byte) => byte.charCodeAt(0));
    const text = utf8.decode(bytes);
    return byteStringOf(encoder.encode(text)) === sequence
      ? text
      : String.fromCharCode(...Array.from(bytes, (byte) => STRAY_BYTE + byte));
  });
}

/** The inverse of `textOf`. */
export function byteStringOfText(text: string): string {
  if (ASCII.test(text)) return text;
  return Array.from(
    text,
    (character) =>
      /[\udc80-\udcff]/u.test(character)
        ? String.fromCharCode(character.charCodeAt(0) - STRAY_BYTE)
        : byteStringOf(encoder.encode(character)),
  ).join("");
}
