import type { Range, SkText } from "./text.ts";

const TAB = 0x09, CR = 0x0d, SPACE = 0x20, SLASH = 0x2f;
const COMMENT_MARK = /\/\*|\*\//g;
const STRING_MARK = /["\\]/g;
const WORD = /\w*/y;

/** A place in a range of a text, and the lexical rules that all files share. */
export class Cursor {
  /** The text, cut off at the range's end. */
  readonly chars: string;
  at: number;

  constructor(readonly text: SkText, range?: Range) {
    this.chars = text.chars.slice(0, range?.end);
    this.at = range?.start ?? text.start;
  }

  get isDone(): boolean {
    return this.at >= this.chars.length;
  }

  /** Where the line ends, before its CRLF or LF. */
  lineEnd(from: number = this.at): number {
    const lf = this.chars.indexOf("\n", from);
    if (lf < 0) return this.chars.length;
    return lf > from && this.chars.charCodeAt(lf - 1) === CR ? lf - 1 : lf;
  }

  /** Steps over `expected` if it comes next. */
  take(expected: string): boolean {
    const isNext = this.chars.startsWith(expected, this.at);
    if (isNext) this.at += expected.length;
    return isNext;
  }

  /** Letters, digits and `_`; empty if none comes next. */
  takeWord(): string {
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.chars)?.[0] ?? "";
    this.at += word.length;
    return word;
  }

  /** Moves past the next match of a global pattern, or else to the end. */
  seek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.chars);
    this.at = match ? pattern.lastIndex : this.chars.length;
    return match?.[0];
  }

  /** Steps over blanks, line ends and comments. */
  skipSpace(): void {
    while (!this.isDone) {
      const code = this.chars.charCodeAt(this.at);
      if (code === SPACE || (code >= TAB && code <= CR)) this.at++;
      else if (code !== SLASH || !this.skipComment()) return;
    }
  }

  /** Steps over the comment that starts here, if one does. */
  skipComment(): boolean {
    const start = this.at;
    if (this.take("//")) {
      this.at = this.lineEnd();
      return true;
    }
    if (!this.take("/*")) return false;
    for (let depth = 1; depth > 0;) {
      const mark = this.seek(COMMENT_MARK);
      if (mark === undefined) {
        this.text.openComments.push(this.text.source.span(start, start + 2));
        break;
      }
      depth += mark === "/*" ? 1 : -1;
    }
    return true;
  }

  /** Steps over the rest of a string, whose opening `"` is behind. */
  skipString(): void {
    while (this.seek(STRING_MARK) === "\\") this.at++;
  }
}
