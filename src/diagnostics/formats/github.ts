// Workflow commands, which GitHub Actions shows on the lines of a pull request.
import type { Diagnostic } from "../diagnostic.ts";
import { harmless } from "./terminal.ts";
import { placeOf } from "./text.ts";

/** One line. The diagnostic's file must be named from the repository's root. */
export function renderAnnotation(diagnostic: Diagnostic): string {
  const { severity, rule, file, line, column, endColumn } = diagnostic;
  const { message, notes = [], hint } = diagnostic;
  const properties = Object.entries({
    file: harmless(file),
    line,
    col: column,
    // GitHub's end is the last column meant.
    endColumn: column && endColumn && Math.max(column, endColumn - 1),
    title: rule,
  }).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escape(String(value), /[%:,]/g)}`);
  // The log shows only the message, so the place is repeated there.
  const text = [
    `${placeOf(diagnostic)}: ${message}`,
    ...notes.map((note) => `note: ${placeOf(note)}: ${note.message}`),
    ...hint ? [`hint: ${hint}`] : [],
  ].map(harmless).join("\n");
  const command = severity === "note" ? "notice" : severity;
  return `::${command} ${properties.join(",")}::${escape(text, /[%\n]/g)}`;
}

function escape(text: string, special: RegExp): string {
  return text.replace(special, (character) => encodeURIComponent(character));
}
