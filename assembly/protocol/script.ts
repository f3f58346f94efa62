// What the script lexer writes. Both the kernel and its wrapper import this.

/** The words of a token, whose places are addresses. */
export enum Token {
  Start,
  End,
  /** Of the block being skipped. */
  Depth,
}
