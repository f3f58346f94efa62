import { Cursor } from "./cursor.ts";
import type { SkText } from "./text.ts";
import { readLiteral, readRawId, type WrittenName } from "./written_name.ts";

/** What an id file holds. */
export interface IdList {
  text: SkText;
  /** Each name, as a byte string, with the offset of its first entry. */
  names: Map<string, number>;
  /** The entries that a rule could have something to say about. */
  unusual: WrittenName[];
}

/** Anything but printable ASCII, a blank that is not between words, or a quote. */
const UNUSUAL = /[^ -&(-~]| (?!\w)/;

export function readIdList(text: SkText): IdList {
  const cursor = new Cursor(text);
  const names = new Map<string, number>();
  const unusual: WrittenName[] = [];
  for (cursor.skipSpace(); !cursor.isDone; cursor.skipSpace()) {
    const isLiteral = cursor.chars[cursor.at] === "'";
    const entry = isLiteral ? readLiteral(cursor) : readRawId(cursor);
    const isNew = entry.fault === undefined && !names.has(entry.name);
    if (isNew) names.set(entry.name, entry.start);
    if (!isNew || UNUSUAL.test(entry.name)) unusual.push(entry);
  }
  return { text, names, unusual };
}
