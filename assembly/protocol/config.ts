// What the config scanner writes. Both the kernel and its wrapper import this.

/** A record is this many 32-bit words, one for each `Field`. */
export const RECORD_WORDS = 6;

export enum Field {
  Kind,
  /** Offset of the line's first non-blank byte. */
  Start,
  /** Offset of the value or, in a header, of the name. */
  ValueStart,
  ValueEnd,
  /** Symbol of the key or of the section's name. */
  Key,
  /**
   * Symbol of the value, or `~index` into the packed numbers. In a section's
   * record, the index of the record after its last.
   */
  Value,
}

export enum Kind {
  Section,
  Assign,
  Append,
  /** Replaced by a later `=`, or merged into an earlier entry. */
  Superseded,
  /** Follows the record of a section whose header lacks `]` or a name. */
  BrokenHeader,
  /** Text that the engine passes over. */
  Dropped,
  /** A line that a comment ending in ` \` takes with it. */
  Swallowed,
}

/** How the values of a key are packed when they are plain decimal numbers. */
export enum Form {
  Text,
  /** `12`: two words, the low half first. */
  Integer,
  /** `3 4`: the count 1, then x and y as 16-bit halves of a word. */
  Cell,
  /** `"3 4" "5 6"`: the count, then a word for each cell. */
  Cells,
}

export enum Mode {
  /** Every value is a symbol. */
  Plain,
  /** Values are packed according to their key's `Form`. */
  Packed,
  /** As `Plain`, leaving out sections with a `/` in their name. */
  TopLevel,
}

/** The words of the scan's summary. */
export enum Tally {
  Records,
  Numbers,
  /** Records of the kinds `BrokenHeader`, `Dropped` and `Swallowed`. */
  Problems,
  /** Entries whose key came before in their section. */
  Repeats,
  NestedSections,
}
