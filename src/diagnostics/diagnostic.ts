/** An error is broken for certain; a warning may be meant; a note is of interest. */
export type Severity = "error" | "warning" | "note";

/** The gravest first. */
export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

/** Where something is. Binary files have only a `file`. */
export interface Location {
  /** Relative to the project's folder, with `/`; a member is `archive.zip/member`. */
  file: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1, in UTF-16 code units, as editors count. */
  column?: number;
  /** The column after the last one meant, on the same line. */
  endColumn?: number;
  /** The text of that line, cut off if it is very long. */
  excerpt?: string;
  /** The column at which `excerpt` starts, if its start was cut off. */
  excerptColumn?: number;
}

/** Another place that explains a diagnostic. */
export interface Note extends Location {
  message: string;
}

/** Replaces the bytes from `start` up to `end` of the diagnostic's file. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** One fault, at the place where a person would mend it. */
export interface Diagnostic extends Location {
  rule: string;
  severity: Severity;
  message: string;
  /** What to do about it. */
  hint?: string;
  notes?: Note[];
  /** Edits that mend it and keep the meaning. */
  fix?: Edit[];
  /** The folder that `file` is relative to, where a run covers several projects. */
  project?: string;
}

/** Orders text by code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** By project, file, place, rule and message. */
export function compareDiagnostics(a: Diagnostic, b: Diagnostic): number {
  return compareText(a.project ?? "", b.project ?? "") ||
    compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) || compareText(a.rule, b.rule) ||
    compareText(a.message, b.message);
}
