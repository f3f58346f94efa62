// The two ways to write a name: a symbol literal, and the rest of a line.
import type { Cursor } from "./cursor.ts";
import type { Range, SkText } from "./text.ts";

export const LONGEST_NAME = 255;

export type NameFault =
  | { kind: "unterminated-symbol" }
  | { kind: "bad-escape"; range: Range; reason: string }
  | { kind: "too-long"; length: number };

/** A name as a file has it. A literal's range includes its quotes. */
export interface WrittenName extends Range {
  isRaw: boolean;
  /** A byte string, with escapes decoded. Meaningless if there is a fault. */
  name: string;
  fault: NameFault | undefined;
}

export const NAMED_ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};

const LITERAL_MARK = /['\\\r\n]/g;

/** Reads up to the line's end. */
export function readRawId(cursor: Cursor): WrittenName {
  const start = cursor.at, end = cursor.at = cursor.lineEnd();
  const name = cursor.chars.slice(start, end);
  return { start, end, isRaw: true, name, fault: lengthFault(name) };
}

/** Reads from an opening quote to the closing one, or else to the line's end. */
export function readLiteral(cursor: Cursor): WrittenName {
  const { chars } = cursor, start = cursor.at++;
  let name = "", fault: NameFault | undefined;
  for (;;) {
    const from = cursor.at, mark = cursor.seek(LITERAL_MARK);
    if (mark !== "'" && mark !== "\\") {
      cursor.at = cursor.lineEnd(from);
      fault = { kind: "unterminated-symbol" };
      break;
    }
    name += chars.slice(from, cursor.at - 1);
    if (mark === "'") break;

    const backslash = cursor.at - 1, next = chars[cursor.at] ?? "\n";
    if (next >= "0" && next <= "9") {
      const value = readInteger(cursor);
      if (typeof value === "number") name += String.fromCharCode(value);
      else {
        const range = { start: backslash, end: cursor.at };
        fault ??= { kind: "bad-escape", range, reason: value };
      }
    } else if (next !== "\r" && next !== "\n") {
      name += NAMED_ESCAPES[next] ?? next;
      cursor.at++;
    }
  }
  fault ??= lengthFault(name);
  return { start, end: cursor.at, isRaw: false, name, fault };
}

/** The bytes that stand in the file as themselves. */
export function unescapedBytes(
  { start, end, isRaw }: WrittenName,
  { chars }: SkText,
): string {
  const written = chars.slice(start, end);
  return isRaw ? written : written.replace(/\\./gs, "");
}

function lengthFault({ length }: string): NameFault | undefined {
  return length > LONGEST_NAME ? { kind: "too-long", length } : undefined;
}

/** The byte that `65` or `16r41` gives, or what is wrong with it. */
function readInteger(cursor: Cursor): number | string {
  const { chars } = cursor;
  const hasLeadingZero = /^0\d/.test(chars.slice(cursor.at, cursor.at + 2));
  let value = readDigits(cursor, 10);
  if (hasLeadingZero) return "starts with a needless 0";
  if (/[bx]/i.test(chars[cursor.at] ?? "")) {
    return `has ${chars[cursor.at++]} after its digits`;
  }
  if (cursor.take("r")) {
    if (value < 2 || value > 36) return "has a radix outside 2 to 36";
    const start = cursor.at;
    value = readDigits(cursor, value);
    if (cursor.at === start) return "has no digit after its radix";
  }
  if (cursor.take("_")) return "ends in _";
  return value > 255 ? "is over 255" : value;
}

/** Reads all the digits that follow, with single `_` between them. */
function readDigits(cursor: Cursor, radix: number): number {
  const digitAt = (at: number) => parseInt(cursor.chars[at] ?? "", radix);
  let value = 0;
  for (let digit; (digit = digitAt(cursor.at)) >= 0;) {
    value = value * radix + digit;
    cursor.at++;
    if (digitAt(cursor.at + 1) >= 0) cursor.take("_");
  }
  return value;
}
