// Text as a terminal shows it.
import styles from "npm:ansi-styles@7.0.0";
import { eastAsianWidth } from "npm:get-east-asian-width@1.7.0";

export type Style = "bold" | "dim" | "red" | "yellow" | "cyan" | "green";
export type Paint = (style: Style, text: string) => string;

export const NO_COLOUR: Paint = (_, text) => text;
export const COLOUR: Paint = (style, text) =>
  styles[style].open + text + styles[style].close;

/** Control characters, line separators, marks that reorder a line, a stray BOM. */
// deno-lint-ignore no-control-regex
const UNSAFE = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
const ZERO_WIDTH = /[\u0300-\u036f\u200b-\u200f\ufe00-\ufe0f]/g;
const TAB = "    ";

/** A user's text as one line that a terminal shows and does not obey. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === "\t") return TAB;
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** The cells that harmless text takes. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(ZERO_WIDTH, "")) {
    width += eastAsianWidth(character.codePointAt(0)!);
  }
  return width;
}
