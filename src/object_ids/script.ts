// Finds the object ids of a script. A lexer is enough for that.
import { Cursor } from "./cursor.ts";
import type { Range, SkText } from "./text.ts";
import { readLiteral, type WrittenName } from "./written_name.ts";

/** `Door@?'front'`. */
export interface Use extends Range {
  text: SkText;
  /** Absent if the script leaves the class to be inferred. */
  className: string | undefined;
  operator: string;
  literal: WrittenName;
}

/** Where a token that matters starts. `@@` is the prefix of class data. */
const TOKEN = /["'`]|\/[/*]|@@|@[?#=]?(?=')/g;
const WORD_CHARACTER = /\w/;

export function scanScript(text: SkText, range?: Range): Use[] {
  const cursor = new Cursor(text, range);
  const uses: Use[] = [];
  for (let from = cursor.at, token; (token = cursor.seek(TOKEN));) {
    const start = cursor.at - token.length;
    if (token === '"') cursor.skipString();
    else if (token === "`") cursor.at++;
    else if (token === "'" || token[0] === "/") {
      cursor.at = start;
      if (!cursor.skipComment()) readLiteral(cursor);
    } else if (token !== "@@") {
      const className = classBefore(cursor.chars, from, start);
      const literal = readLiteral(cursor);
      uses.push({
        text,
        start: start - (className?.length ?? 0),
        end: literal.end,
        className,
        operator: token,
        literal,
      });
    }
    from = cursor.at;
  }
  return uses;
}

/** The word that ends at `end`, if it starts with a capital. */
function classBefore(chars: string, from: number, end: number) {
  let start = end;
  while (start > from && WORD_CHARACTER.test(chars[start - 1])) start--;
  const isClass = chars[start] >= "A" && chars[start] <= "Z";
  return isClass ? chars.slice(start, end) : undefined;
}
