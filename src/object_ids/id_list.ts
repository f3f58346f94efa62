import { Cursor } from "./cursor.ts";
import type { SkText } from "./text.ts";
import { readLiteral, readRawId, type WrittenName } from "./written_name.ts";

/** Anything but printable ASCII, a blank that is not before a word, or a quote. */
const UNUSUAL = /[^ -&(-~]| (?!\w)/;

/** What an id file holds. */
export class IdList {
  /** Byte strings, in the file's order. */
  readonly names = new Set<string>();
  /** The entries that a rule could have something to say about. */
  readonly unusual: WrittenName[] = [];
  /** Where each of `names` first comes. */
  readonly #starts: number[] = [];
  #startsByName?: Map<string, number>;

  constructor(readonly text: SkText) {
    const { names, unusual } = this;
    const cursor = new Cursor(text);
    for (cursor.skipSpace(); !cursor.isDone; cursor.skipSpace()) {
      const isLiteral = cursor.chars[cursor.at] === "'";
      const entry = isLiteral ? readLiteral(cursor) : readRawId(cursor);
      // Hashing is most of the work, so a name is looked up only once.
      const isNew = !entry.fault && names.size < names.add(entry.name).size;
      if (isNew) this.#starts.push(entry.start);
      if (!isNew || UNUSUAL.test(entry.name)) unusual.push(entry);
    }
  }

  /** The offset of the first entry with this name. */
  firstOf(name: string): number | undefined {
    this.#startsByName ??= new Map(
      Array.from(this.names, (name, index) => [name, this.#starts[index]]),
    );
    return this.#startsByName.get(name);
  }
}
