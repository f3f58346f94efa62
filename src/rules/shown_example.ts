import { harmless } from "../diagnostics/formats/terminal.ts";
import type { Example } from "../diagnostics/rule.ts";
import { count } from "../diagnostics/wording.ts";

const MOST_LINES = 40;
const MOST_COLUMNS = 160;

/** A file of a rule's example: its lines, or words for what cannot be shown. */
export interface ExampleFile {
  file: string;
  lines?: string[];
  description?: string;
}

export function showExample(example: Example): ExampleFile[] {
  return Object.entries(example).map(([file, contents]) => ({
    file,
    ...show(contents),
  }));
}

function show(contents: string | Uint8Array): Omit<ExampleFile, "file"> {
  if (contents.length === 0) return { description: "empty" };
  if (typeof contents !== "string") {
    return { description: `${count(contents.length, "byte")} of binary data` };
  }
  const lines = contents.replace(/\n$/, "").split("\n");
  if (lines.length > MOST_LINES) {
    return { description: `${count(lines.length, "line")} of text` };
  }
  return { lines: lines.map(showLine) };
}

/** Blanks at the end, which some rules are about, are shown as dots. */
function showLine(line: string): string {
  const shown = harmless(line).replace(/ (?= *$)/g, "·");
  return shown.length > MOST_COLUMNS
    ? `${shown.slice(0, 60)}… (${count(line.length, "character")})`
    : shown;
}
