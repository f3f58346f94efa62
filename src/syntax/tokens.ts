// The inside of a value: blank-separated tokens, quotes and backslash escapes.
import { malformed } from "../diagnostics/input_error.ts";
import { quote } from "../diagnostics/wording.ts";

const TOKEN = /"((?:[^"\\]+|\\[^]?)*)"?|((?:[^ \t\\]+|\\[^]?)+)/g;
const ESCAPE_OR_QUOTE = /\\([^]?)|"/g;
const ESCAPED: Record<string, string> = {
  n: "\n",
  r: "",
  '"': '"',
  "\\": "\\",
};

/** The tokens of a list, without their quotes and with their escapes. */
export function splitTokens(text: string): string[] {
  const tokens = [];
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(text)) !== null;) {
    tokens.push(match[1] ?? match[2]);
  }
  return tokens;
}

/**
 * Removes enclosing quotes and resolves escapes. An unknown escape stays as it
 * is, which keeps most Windows paths whole.
 *
 * @throws {InputError} If a quote or an escape is left open.
 */
export function unescape(text: string): string {
  if (!text.includes('"') && !text.includes("\\")) return text;
  const isQuoted = text.startsWith('"');
  let isOpen = false;
  const plain = text.replace(ESCAPE_OR_QUOTE, (whole, escaped, offset) => {
    if (escaped === "") throw malformed(`${quote(text)} ends in a backslash`);
    if (escaped !== undefined) return ESCAPED[escaped] ?? whole;
    if (!isQuoted) return whole;
    isOpen = offset === 0;
    if (isOpen || offset === text.length - 1) return "";
    throw malformed("Text follows the closing quote");
  });
  if (isOpen) throw malformed("The closing quote is missing");
  return plain;
}

/** The words of a list that knows no quoting. */
export function splitWords(text: string): string[] {
  return text.match(/[^ \t]+/g) ?? [];
}
