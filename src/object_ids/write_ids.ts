import { quote } from "../diagnostics/wording.ts";
import { byteStringOfText, textOf } from "./byte_string.ts";
import { LONGEST_NAME, NAMED_ESCAPES } from "./written_name.ts";

/** Printable ASCII without a quote, a blank at either end, or a seeming comment. */
const NEEDS_QUOTES = /^$|[^ -&(-~]|^ | $|(^| )\/[/*]/;
/** A number takes in the digits, `_` and radix letters that follow it. */
const NEEDS_ESCAPE = /['\\]|[^ -~][\d_brx]*/gi;
const LETTERS = new Map(
  Object.entries(NAMED_ESCAPES).map(([letter, byte]) => [byte, letter]),
);

/**
 * An id file with these names, each once and in their order. The file is plain
 * ASCII, reads back as the same names and breaks no rule.
 *
 * @throws {RangeError} If a name is over 255 bytes, or is text that no bytes stand for.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const bytes = writeIds(["north gate", "it's", ""]);
 * assert.equal(new TextDecoder().decode(bytes), "north gate\n'it\\'s'\n''\n");
 * ```
 */
export function writeIds(names: Iterable<string>): Uint8Array {
  const lines = Array.from(new Set(names), (name) => {
    const bytes = byteStringOfText(name);
    if (bytes.length > LONGEST_NAME || textOf(bytes) !== name) {
      const reason = bytes.length > LONGEST_NAME
        ? `it has ${bytes.length} bytes, and the limit is ${LONGEST_NAME}`
        : "it is not well-formed text";
      throw new RangeError(`Cannot write the id ${quote(name)}: ${reason}`);
    }
    return `${NEEDS_QUOTES.test(bytes) ? literalOf(bytes) : bytes}\n`;
  });
  return new TextEncoder().encode(lines.join(""));
}

function literalOf(byteString: string): string {
  const escaped = byteString.replace(NEEDS_ESCAPE, (run) => {
    if (run === "'" || run === "\\") return `\\${run}`;
    const letter = LETTERS.get(run[0]);
    if (letter) return `\\${letter}${run.slice(1)}`;
    return Array.from(run, (byte) => `\\${byte.charCodeAt(0)}`).join("");
  });
  return `'${escaped}'`;
}

/** `showName` for a byte string. */
export function showId(byteString: string): string {
  return showName(textOf(byteString));
}

/** A name as a person would type it in a script, for messages and listings. */
export function showName(name: string): string {
  const escaped = name.replace(
    /['\\]|[\p{Cc}\p{Cf}\p{Cs}][\d_brxBRX]*/gu,
    (run) => literalOf(byteStringOfText(run)).slice(1, -1),
  );
  return `'${escaped}'`;
}
