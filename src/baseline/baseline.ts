// The findings that a team has accepted. None is known by its line number.
import { compareText, type Diagnostic } from "../diagnostics/diagnostic.ts";

/** An accepted finding, and how often it occurs. */
export interface BaselineEntry {
  file: string;
  rule: string;
  message: string;
  /** Its line, with the spacing evened out. Binary files have none. */
  text?: string;
  /** The `$Id` or `$Name` line of its section, which tells repeats apart. */
  section?: string;
  count: number;
}

/** Gives a diagnostic's `section`. It may be slow: it is asked only when needed. */
export type SectionFinder = (diagnostic: Diagnostic) => string | undefined;

/** A run that checks nothing must never pass. */
const NEVER_ACCEPTED = "content.rule.nothing-checked";

/**
 * What a finding must share with an entry of its line, from the best match to
 * the least. Messages may hold numbers that change with the rest of the file.
 */
const LIKENESSES = [
  ["section", "message"],
  ["section"],
  ["message"],
  [],
] as const;

/** The entries that accept these errors and warnings. */
export function entriesFor(
  diagnostics: Diagnostic[],
  sectionOf: SectionFinder,
): BaselineEntry[] {
  const entries = diagnostics.filter(isAcceptable)
    .map((diagnostic) => entryOf(diagnostic, sectionOf(diagnostic)));
  return [...Map.groupBy(entries, identityOf).values()]
    .map((same) => ({ ...same[0], count: same.length }));
}

/** An order that moving lines does not change. */
export function sortEntries(entries: BaselineEntry[]): BaselineEntry[] {
  return entries.map((entry) => ({ entry, key: identityOf(entry) }))
    .sort((a, b) => compareText(a.key, b.key)).map(({ entry }) => entry);
}

/** Sets aside as many findings of each kind as the entries count. */
export function matchBaseline(
  diagnostics: Diagnostic[],
  entries: BaselineEntry[],
  sectionOf: SectionFinder,
): { left: Diagnostic[]; unused: BaselineEntry[] } {
  const spare = entries.map((entry) => ({ ...entry }));
  const spareByLine = Map.groupBy(spare, lineKeyOf);
  const foundByLine = Map.groupBy(
    diagnostics.filter(isAcceptable),
    (diagnostic) => lineKeyOf(entryOf(diagnostic)),
  );
  const accepted = new Set<Diagnostic>();
  for (const [line, found] of foundByLine) {
    const candidates = spareByLine.get(line);
    if (candidates === undefined) continue;
    // If all are accepted anyway, it does not matter which entry takes which.
    const hasSurplus = found.length > countOf(candidates);
    for (const fields of hasSurplus ? LIKENESSES : [[]]) {
      const keyOf = (entry: BaselineEntry) =>
        JSON.stringify(fields.map((field) => entry[field]));
      const alike = Map.groupBy(candidates.filter((c) => c.count > 0), keyOf);
      for (const diagnostic of found) {
        if (accepted.has(diagnostic)) continue;
        const section = hasSurplus ? sectionOf(diagnostic) : undefined;
        const takers = alike.get(keyOf(entryOf(diagnostic, section)));
        if (!takers?.length) continue;
        if (--takers.at(-1)!.count === 0) takers.pop();
        accepted.add(diagnostic);
      }
    }
  }
  return {
    left: diagnostics.filter((diagnostic) => !accepted.has(diagnostic)),
    unused: spare.filter(({ count }) => count > 0),
  };
}

/** How many findings the entries stand for. */
export function countOf(entries: BaselineEntry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

function isAcceptable({ severity, rule }: Diagnostic): boolean {
  return severity !== "note" && rule !== NEVER_ACCEPTED;
}

function entryOf(diagnostic: Diagnostic, section?: string): BaselineEntry {
  const { file, rule, message, excerpt } = diagnostic;
  const text = excerpt && evenSpacing(excerpt);
  return { file, rule, message, text, section, count: 1 };
}

/** The line as `fmt` would space it. */
export function evenSpacing(line: string): string {
  return line.replace(/\+?=/, " $& ").replace(/\s+/g, " ").trim();
}

function lineKeyOf({ file, rule, text = "" }: BaselineEntry): string {
  return `${file}\0${rule}\0${text}`;
}

function identityOf(entry: BaselineEntry): string {
  return `${lineKeyOf(entry)}\0${entry.section ?? ""}\0${entry.message}`;
}
