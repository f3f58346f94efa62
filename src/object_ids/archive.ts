// Overlay archives: classes and their members in one file, parted by `$$` lines.
import { Cursor } from "./cursor.ts";
import type { Range, SkText } from "./text.ts";

/** The text from one `$$` line up to the next. */
export interface ArchivePart extends Range {
  /** `Sub` and `Super` if the part is a class's meta text; none for a member. */
  classes: string[];
}

const DIVIDER = /^\$\$/gm;
const CLASS_LINE = /^[ \t]*([A-Z]\w*)(?:[ \t]*<[ \t]*([A-Z]\w*))?/;

/** @param first The classes of the text before the first `$$` line, if it has any. */
export function splitArchive(text: SkText, first: string[]): ArchivePart[] {
  const cursor = new Cursor(text);
  const parts: ArchivePart[] = [];
  let classes = first.length > 0 ? first : undefined;
  for (;;) {
    const start = cursor.at;
    // After a byte-order mark, the first line does not start the text.
    const isDivided = (start === text.start && cursor.take("$$")) ||
      cursor.seek(DIVIDER) !== undefined;
    const end = isDivided ? cursor.at - "$$".length : cursor.at;
    if (classes) parts.push({ start, end, classes });
    const line = cursor.chars.slice(cursor.at, cursor.at = cursor.lineEnd());
    const opener = line.trimStart()[0];
    if (!isDivided || opener === ".") return parts;
    classes = opener === "@"
      ? []
      : CLASS_LINE.exec(line)?.slice(1).filter(Boolean);
  }
}
