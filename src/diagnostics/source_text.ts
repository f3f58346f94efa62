import type { Location } from "./diagnostic.ts";

const NEWLINE = 0x0a;
const EXCERPT_BYTES = 1024;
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
  #lineStarts?: number[];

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

  locate(start: number, end: number): Location {
    const line = this.lineOf(start);
    const lineStart = this.#lineStarts![line - 1];
    const lineEnd = (this.#lineStarts![line] ?? this.bytes.length + 1) - 1;
    const shownEnd = Math.min(lineEnd, lineStart + EXCERPT_BYTES);
    const column = this.text(lineStart, start).length + 1;
    const marked = this.text(start, Math.min(end, shownEnd)).trimEnd();
    return {
      file: this.file,
      line,
      column,
      endColumn: column + marked.length,
      excerpt: this.text(lineStart, shownEnd).trimEnd(),
    };
  }
}

function findLineStarts(bytes: Uint8Array): number[] {
  const starts = [0];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === NEWLINE) starts.push(at + 1);
  }
  return starts;
}
