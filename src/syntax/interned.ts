/**
 * The same text, as V8's one shared copy of it. Comparing that with a literal
 * takes one instruction, where any other string's characters must be read.
 */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0];
}
