import type { SourceText } from "../diagnostics/source_text.ts";
import { byteOrderMarkLength } from "../syntax/encoding.ts";
import type { Preprocessor } from "./preprocessor.ts";

const NEWLINE = 0x0a, RETURN = 0x0d, SPACE = 0x20, QUOTE = 0x22, HASH = 0x23;
const APOSTROPHE = 0x27, STAR = 0x2a, SLASH = 0x2f, BACKSLASH = 0x5c;
const OPEN = 0x7b, CLOSE = 0x7d;

function byteSet(pattern: RegExp): Uint8Array {
  return Uint8Array.from(
    { length: 256 },
    (_, byte) => Number(pattern.test(String.fromCharCode(byte))),
  );
}

const IN_WORD = byteSet(/[\w\x80-\xff]/);
/** All that matters inside a function's body. */
const STRUCTURAL = byteSet(/["#'/{}]/);

/** The tokens of an AngelScript file that one side compiles. */
export class Lexer {
  /** Where the last token starts. */
  start = 0;
  #at: number;
  readonly #bytes: Uint8Array;

  constructor(source: SourceText, private readonly preprocessor: Preprocessor) {
    this.#bytes = source.bytes;
    this.#at = byteOrderMarkLength(source.bytes);
  }

  /** A word, a punctuation mark or, for a whole string, its quote; "" at the end. */
  next(): string {
    const bytes = this.#bytes;
    while (this.#at < bytes.length) {
      const first = bytes[this.start = this.#at++];
      if (first <= SPACE || !this.#isCode(first)) continue;
      let token = String.fromCharCode(first);
      while (
        IN_WORD[first] && this.#at < bytes.length && IN_WORD[bytes[this.#at]]
      ) {
        token += String.fromCharCode(bytes[this.#at++]);
      }
      return token;
    }
    return "";
  }

  /** After a `{`, goes past its `}`. Most of a script is passed over this way. */
  skipBlock(): void {
    const bytes = this.#bytes, { length } = bytes;
    for (let depth = 1; depth > 0;) {
      let at = this.#at;
      while (at < length && STRUCTURAL[bytes[at]] === 0) at++;
      this.#at = at + 1;
      if (at >= length) return;
      if (!this.#isCode(bytes[at])) continue;
      if (bytes[at] === OPEN) depth++;
      else if (bytes[at] === CLOSE) depth--;
    }
  }

  /** Goes past the comment, directive or string that the byte just read opens. */
  #isCode(byte: number): boolean {
    const bytes = this.#bytes, at = this.#at;
    if (byte === HASH) {
      this.#at = endOfDirective(bytes, at);
      this.preprocessor.follow(
        decoder.decode(bytes.subarray(at - 1, this.#at)),
      );
      return false;
    }
    if (
      byte === SLASH && at < bytes.length &&
      (bytes[at] === SLASH || bytes[at] === STAR)
    ) {
      this.#at = bytes[at] === SLASH
        ? endOfLine(bytes, at)
        : endOfComment(bytes, at + 1);
      return false;
    }
    if (byte === QUOTE || byte === APOSTROPHE) {
      this.#at = endOfString(bytes, at, byte);
    }
    return this.preprocessor.isActive;
  }
}

const decoder = new TextDecoder();

function endOfLine(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && bytes[at] !== NEWLINE) at++;
  return at;
}

function endOfComment(bytes: Uint8Array, at: number): number {
  while (
    at + 1 < bytes.length && (bytes[at] !== STAR || bytes[at + 1] !== SLASH)
  ) at++;
  return at + 2;
}

/** The end of its last line, or of a comment that starts in it and goes on below. */
function endOfDirective(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && bytes[at] !== NEWLINE) {
    const byte = bytes[at++];
    if (byte === BACKSLASH) at += bytes[at] === RETURN ? 2 : 1;
    else if (byte === QUOTE) at = endOfString(bytes, at, byte);
    else if (byte === SLASH && bytes[at] === SLASH) at = endOfLine(bytes, at);
    else if (byte === SLASH && bytes[at] === STAR) {
      at = endOfComment(bytes, at + 1);
    }
  }
  return at;
}

/** One that is left open ends with its line, unless it is a `"""` block. */
function endOfString(bytes: Uint8Array, at: number, quote: number): number {
  if (quote === QUOTE && isTripleQuote(bytes, at - 1)) {
    for (at += 2; at < bytes.length && !isTripleQuote(bytes, at);) at++;
    return at + 3;
  }
  for (; at < bytes.length && bytes[at] !== NEWLINE; at++) {
    if (bytes[at] === quote) return at + 1;
    if (bytes[at] === BACKSLASH) at++;
  }
  return at;
}

function isTripleQuote(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === QUOTE && bytes[at + 1] === QUOTE &&
    bytes[at + 2] === QUOTE;
}
