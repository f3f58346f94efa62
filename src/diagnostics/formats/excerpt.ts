import type { Location } from "../diagnostic.ts";
import { harmless, type Paint, type Style, widthOf } from "./terminal.ts";

/** Characters shown of a long line, and how many of them precede the mark. */
const SHOWN = 110, LEAD = 40;

/** The line of a place with carets below it; nothing if it has no line. */
export function renderExcerpt(
  { line, column = 1, endColumn = column, excerpt, excerptColumn = 1 }:
    Location,
  style: Style,
  paint: Paint,
): string[] {
  if (line === undefined || !excerpt) return [];
  const start = column - excerptColumn;
  const end = Math.max(start, endColumn - excerptColumn);
  // The end of a line, where a value is absent, lies past its trimmed text.
  const text = excerpt.padEnd(start);
  const from = end <= SHOWN ? 0 : boundary(text, Math.max(0, start - LEAD));
  const to = boundary(text, from + SHOWN);

  const isCut = from > 0 || excerptColumn > 1;
  const before = (isCut ? "…" : "") + harmless(text.slice(from, start));
  const marked = harmless(text.slice(start, Math.min(end, to)));
  const after = harmless(text.slice(end, to)) + (to < text.length ? "…" : "");
  const carets = paint(style, "^".repeat(Math.max(1, widthOf(marked))));
  const gutter = (label: string) => paint("dim", `  ${label} |`);
  const blank = " ".repeat(String(line).length);
  return [
    `${gutter(String(line))} ${(before + marked + after).trimEnd()}`,
    `${gutter(blank)} ${" ".repeat(widthOf(before))}${carets}`,
  ];
}

/** `index`, or the one after it if that would split a surrogate pair. */
function boundary(text: string, index: number): number {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00 ? index + 1 : index;
}
