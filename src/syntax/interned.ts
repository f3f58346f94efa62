/**
 * The same text, as V8's one shared copy of it. Comparing that with a literal
 * takes one instruction, where any other string's characters must be read.
 */
export function interned(text: string): string {
  // An object literal would make a hidden class for each text.
  const holder = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0];
}
