// The symbol table's rows. Both the kernel and its wrapper import this.

/** A row is this many 32-bit words, one for each `Column`. */
export const ROW_WORDS = 8;

export enum Column {
  HashLow,
  HashHigh,
  Text,
  Length,
  /** A `Form`, for symbols that are keys. */
  Form,
  /** Serial number of the last section that had this key. */
  LastSection,
  /** Serial number of the last string table that listed it. */
  LastTable,
  /** Serial number of the last origin of placements that it named. */
  LastOrigin,
}
