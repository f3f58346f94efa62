import {
  type Diagnostic,
  type Location,
  SEVERITIES,
  type Severity,
} from "../diagnostic.ts";
import { renderExcerpt } from "./excerpt.ts";
import { harmless, type Paint, type Style } from "./terminal.ts";

export const SEVERITY_STYLES: Record<Severity, Style> = {
  error: "red",
  warning: "yellow",
  note: "cyan",
};

/** `file:line:column`, as far as they are known. */
export function placeOf({ file, line, column = 1 }: Location): string {
  // A CI runner obeys a line that starts with `::`.
  const path = harmless(file).replace(/^(?=\s*::)/, "./");
  return line === undefined ? path : `${path}:${line}:${column}`;
}

/** A diagnostic with its excerpt, notes and hint. */
export function renderDiagnostic(diagnostic: Diagnostic, paint: Paint): string {
  const { severity, rule, message, notes = [], hint } = diagnostic;
  const style = SEVERITY_STYLES[severity];
  const place = paint("bold", placeOf(diagnostic));
  const label = paint(style, `${severity}[${rule}]`);
  return [
    `${place}: ${label}: ${harmless(message)}`,
    ...renderExcerpt(diagnostic, style, paint),
    ...notes.map((note) =>
      `  ${paint("cyan", "note")}: ${placeOf(note)}: ${harmless(note.message)}`
    ),
    ...hint ? [`  ${paint("green", "hint")}: ${harmless(hint)}`] : [],
  ].join("\n");
}

/** The `limit` gravest diagnostics, in the order given. */
export function gravest(
  diagnostics: Diagnostic[],
  limit: number,
): Diagnostic[] {
  if (diagnostics.length <= limit) return diagnostics;
  const kept = new Set(
    SEVERITIES
      .flatMap((severity) => diagnostics.filter((d) => d.severity === severity))
      .slice(0, limit),
  );
  return diagnostics.filter((diagnostic) => kept.has(diagnostic));
}
