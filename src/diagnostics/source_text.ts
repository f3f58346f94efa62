import { withCoreAside } from "../core/core.ts";
import type { Location } from "./diagnostic.ts";

const NEWLINE = 0x0a;
const EXCERPT_BYTES = 1024;
/** What an excerpt keeps before a place that lies far into its line. */
const LEAD_BYTES = 128;
/** Drops a byte-order mark, as an editor does when it counts columns. */
const decoder = new TextDecoder();

/** A range of a text file, in bytes. */
export interface Span {
  source: SourceText;
  start: number;
  end: number;
}

/** A text file's bytes. Its lines are found only when a finding needs one. */
export class SourceText {
  #lineStarts?: Int32Array;
  #lastFar?: { offset: number; column: number };

  constructor(readonly file: string, readonly bytes: Uint8Array) {}

  span(start: number, end: number = start): Span {
    return { source: this, start, end };
  }

  text(start: number, end: number): string {
    return decoder.decode(this.bytes.subarray(start, end));
  }

  /** The line of the byte at `offset`, counted from 1. */
  lineOf(offset: number): number {
    const starts = this.#lineStarts ??= findLineStarts(this.bytes);
    let low = 0, high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  /** The text of a line counted from 1, with its line break; empty past the end. */
  lineText(line: number): string {
    return this.text(...this.#boundsOf(line));
  }

  locate(start: number, end: number): Location {
    const line = this.lineOf(start);
    const [lineStart, lineEnd] = this.#boundsOf(line);
    const isFarIn = start - lineStart > EXCERPT_BYTES - LEAD_BYTES;
    const from = isFarIn ? this.#characterAt(start - LEAD_BYTES) : lineStart;
    const to = from + EXCERPT_BYTES < lineEnd
      ? this.#characterAt(from + EXCERPT_BYTES)
      : lineEnd;
    const excerptColumn = isFarIn ? this.#farColumn(lineStart, from) : 1;
    const column = excerptColumn + this.text(from, start).length;
    const marked = this.text(start, Math.min(end, to)).trimEnd();
    return {
      file: this.file,
      line,
      column,
      endColumn: column + marked.length,
      excerpt: this.text(from, to).trimEnd(),
      ...isFarIn && { excerptColumn },
    };
  }

  #boundsOf(line: number): [start: number, end: number] {
    const starts = this.#lineStarts ??= findLineStarts(this.bytes);
    const { length } = this.bytes;
    return [starts[line - 1] ?? length, starts[line] ?? length];
  }

  /** The start of the UTF-8 sequence that holds the byte at `offset`. */
  #characterAt(offset: number): number {
    let start = offset;
    while (offset - start < 3 && this.bytes[start] >> 6 === 0b10) start--;
    return start;
  }

  /** Counts on from the last answer, so that many findings on a line stay linear. */
  #farColumn(lineStart: number, offset: number): number {
    const last = this.#lastFar;
    const known = last && last.offset >= lineStart && last.offset <= offset
      ? last
      : { offset: lineStart, column: 1 };
    const column = known.column + this.text(known.offset, offset).length;
    this.#lastFar = { offset, column };
    return column;
  }
}

function findLineStarts(bytes: Uint8Array): Int32Array {
  return withCoreAside((core) => {
    const text = core.store(bytes), end = text + bytes.length;
    const count = 1 + core.kernels.countByte(text, end, NEWLINE);
    const starts = core.allocate(count * 4), first = starts >> 2;
    core.words[first] = 0;
    core.kernels.listAfterByte(text, end, NEWLINE, starts + 4);
    return core.words.slice(first, first + count);
  });
}
