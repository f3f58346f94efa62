import { Field, Kind, RECORD_WORDS } from "../../assembly/protocol/config.ts";
import type { Symbols } from "../core/symbols.ts";
import type { SourceText, Span } from "../diagnostics/source_text.ts";

const CLOSE = 0x5d;

/** Text that does not parse, or that the engine reads otherwise than it looks. */
export interface SyntaxProblem {
  kind:
    | "broken-header"
    | "merge-conflict"
    | "utf-16"
    | "return-line-ends"
    | "byte-order-mark"
    | "dropped"
    | "swallowed";
  span: Span;
}

/** A key that `=` assigned twice in one section, as the records of both. */
export interface Reassignment {
  earlier: number;
  later: number;
}

/**
 * A parsed config file: a flat table of records, addressed by index.
 *
 * A section's record comes before those of its entries, and record 0 is the
 * nameless section above the first header. `+=` and repeated keys are already
 * applied, so that a key has one record in a section for which `isEntry` holds.
 */
export class ConfigDocument {
  /** In records. */
  readonly length: number;
  readonly problems: SyntaxProblem[] = [];
  readonly reassignments: Reassignment[] = [];

  constructor(
    readonly source: SourceText,
    readonly symbols: Symbols,
    readonly records: Int32Array,
    /** The packed values; see `Form`. */
    readonly numbers: Int32Array,
    /** Sections with a `/` in their name, whether they were kept or not. */
    readonly nestedSections: number,
    /** The source's bytes, less the other side of any merge conflict. */
    private readonly scanned: Uint8Array,
    private readonly unpack: (entryText: Uint8Array) => number,
  ) {
    this.length = records.length / RECORD_WORDS | 0;
  }

  field(record: number, field: Field): number {
    return this.records[record * RECORD_WORDS + field];
  }

  setField(record: number, field: Field, value: number): void {
    this.records[record * RECORD_WORDS + field] = value;
  }

  isEntry(record: number): boolean {
    const kind = this.field(record, Field.Kind);
    return kind === Kind.Assign || kind === Kind.Append;
  }

  /** The record after a section's last: the next section, or `length`. */
  sectionEnd(section: number): number {
    return this.field(section, Field.Value);
  }

  /** The sections that have a header. */
  sections(): number[] {
    const sections = [];
    for (let at = this.sectionEnd(0); at < this.length;) {
      sections.push(at);
      at = this.sectionEnd(at);
    }
    return sections;
  }

  hasBrokenHeader(section: number): boolean {
    return section + 1 < this.length &&
      this.field(section + 1, Field.Kind) === Kind.BrokenHeader;
  }

  /** A section's entries, by key. */
  entries(section: number): Map<string, number> {
    const entries = new Map<string, number>();
    for (let at = section + 1; at < this.sectionEnd(section); at++) {
      if (this.isEntry(at)) entries.set(this.key(at), at);
    }
    return entries;
  }

  /** The section's entry whose key is this symbol. */
  find(section: number, key: number): number | undefined {
    for (let at = section + 1; at < this.sectionEnd(section); at++) {
      if (this.keySymbol(at) === key && this.isEntry(at)) return at;
    }
    return undefined;
  }

  keySymbol(record: number): number {
    return this.field(record, Field.Key);
  }

  /** An entry's key, or a section's name. */
  key(record: number): string {
    return this.symbols.text(this.keySymbol(record));
  }

  /** Where in `numbers` an entry's value is, or a negative if it is not packed. */
  packedIndex(entry: number): number {
    return ~this.field(entry, Field.Value);
  }

  /** The value as written. For a packed one, this is slow. */
  valueSymbol(entry: number): number {
    const symbol = this.field(entry, Field.Value);
    if (symbol >= 0) return symbol;
    const next = entry + 1 < this.length
      ? this.field(entry + 1, Field.Start)
      : undefined;
    const start = this.field(entry, Field.Start);
    return this.unpack(this.scanned.subarray(start, next));
  }

  value(entry: number): string {
    return this.symbols.text(this.valueSymbol(entry));
  }

  /** An entry from its key to the end of its value, or a section's header. */
  span(record: number): Span {
    const start = this.field(record, Field.Start);
    const end = this.field(record, Field.ValueEnd);
    if (record === 0 || this.field(record, Field.Kind) !== Kind.Section) {
      return this.source.span(start, end);
    }
    if (this.hasBrokenHeader(record)) return this.span(record + 1);
    return this.source.span(start, this.source.bytes.indexOf(CLOSE, end) + 1);
  }

  /** A section's text, from its header to the end of its last value. */
  bytesOf(section: number): Uint8Array {
    return this.source.bytes.subarray(
      this.field(section, Field.Start),
      this.field(this.sectionEnd(section) - 1, Field.ValueEnd),
    );
  }

  /** Counted from 1. */
  lineOf(record: number): number {
    return this.source.lineOf(this.span(record).start);
  }

  keySpan(entry: number): Span {
    const start = this.field(entry, Field.Start);
    const { length } = this.symbols.bytes(this.keySymbol(entry));
    return this.source.span(start, start + length);
  }

  /** An entry's value, or a section's name. */
  valueSpan(record: number): Span {
    const start = this.field(record, Field.ValueStart);
    return this.source.span(start, this.field(record, Field.ValueEnd));
  }
}
