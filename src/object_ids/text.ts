import { SourceText, type Span } from "../diagnostics/source_text.ts";
import { byteOrderMarkLength } from "../syntax/encoding.ts";
import { byteStringOf } from "./byte_string.ts";

const CR = 0x0d, LF = 0x0a;

/** An id, meta, script or ini file, ready to be read. */
export class SkText {
  readonly source: SourceText;
  /** A byte string in which every line ends in LF or CRLF. */
  readonly chars: string;
  /** Where the text starts, after any byte-order mark. */
  readonly start: number;
  /** Such a file counts as empty. */
  readonly isUtf16: boolean;
  /** The offsets of CRs that end a line alone. They are read as LF. */
  readonly bareCrs: number[] = [];
  /** The `/*` of each comment that a reader found no end of. */
  readonly openComments: Span[] = [];

  constructor(file: string, bytes: Uint8Array) {
    const mark = bytes[0] << 8 | bytes[1];
    this.isUtf16 = mark === 0xfffe || mark === 0xfeff;
    if (this.isUtf16) bytes = new Uint8Array();
    for (let at = 0; (at = bytes.indexOf(CR, at) + 1) > 0;) {
      if (bytes[at] !== LF) this.bareCrs.push(at - 1);
    }
    if (this.bareCrs.length > 0) bytes = Uint8Array.from(bytes);
    for (const at of this.bareCrs) bytes[at] = LF;
    this.source = new SourceText(file, bytes);
    this.chars = byteStringOf(bytes);
    this.start = byteOrderMarkLength(bytes);
  }

  span({ start, end }: Range): Span {
    return this.source.span(start, end);
  }
}

/** Byte offsets in a text. */
export interface Range {
  start: number;
  end: number;
}

/** The place of a finding about a file as a whole, which is its line 1. */
export function wholeFile(file: string): Span {
  return new SourceText(file, new Uint8Array()).span(0);
}
