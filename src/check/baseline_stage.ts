// Applies a baseline file to the reports of a check.
import { resolve } from "node:path";
import {
  type BaselineEntry,
  countOf,
  entriesFor,
  matchBaseline,
} from "../baseline/baseline.ts";
import { parseBaseline, writeBaseline } from "../baseline/baseline_file.ts";
import { sectionFinder } from "../baseline/sections.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { readIfPresent, readOptional } from "../project/disk.ts";
import { pathFromHere } from "../project/inputs.ts";
import { rewriteFile } from "../project/rewrite.ts";
import type { CheckedPart } from "./check.ts";
import type { BaselineSummary } from "./review.ts";
import { doubterOf } from "./unchecked_entries.ts";

/** Gives the reports without the findings that the file accepts. */
export function applyBaseline(
  location: string,
  parts: CheckedPart[],
  { update }: { update: boolean },
): { parts: CheckedPart[]; summary: BaselineSummary } {
  const file = pathFromHere(location);
  const bytes = readOptional(location);
  if (bytes === undefined && !update) {
    throw new RunError(
      `No such baseline: ${file}. --update-baseline writes one`,
    );
  }
  let entries = bytes ? parseBaseline(file, bytes) : [];

  // A project's own findings come with those of any of its files.
  const reported = new Set(
    parts.flatMap(({ report }) => report.diagnostics.map((d) => d.file)),
  );
  const doubters = parts.map(doubterOf);
  const wasChecked = (entry: BaselineEntry) =>
    (reported.has(entry.file) ||
      parts.some(({ covers }) => covers(entry.file))) &&
    !doubters.some((isInDoubt) => isInDoubt(entry));
  if (update) {
    entries = [
      ...matchEach(parts, entries).unused.filter((entry) => !wasChecked(entry)),
      ...parts.flatMap(({ root, report }) =>
        entriesFor(report.diagnostics, sectionsIn(root))
      ),
    ];
    rewriteFile(location, writeBaseline(entries));
  }

  const { filtered, unused } = matchEach(parts, entries);
  const accepted = countOf(entries) - countOf(unused);
  const gone = countOf(unused.filter(wasChecked));
  return {
    parts: filtered,
    summary: { file, accepted, gone, updated: update },
  };
}

function matchEach(parts: CheckedPart[], entries: BaselineEntry[]) {
  const filtered = parts.map((part) => {
    const { root, report: { diagnostics } } = part;
    const { left, unused } = matchBaseline(
      diagnostics,
      entries,
      sectionsIn(root),
    );
    entries = unused;
    return withOnly(left, part);
  });
  return { filtered, unused: entries };
}

function sectionsIn(root: string) {
  const decoder = new TextDecoder();
  return sectionFinder((file) =>
    decoder.decode(readIfPresent(resolve(root, file)))
  );
}

function withOnly(diagnostics: Diagnostic[], part: CheckedPart): CheckedPart {
  const graded = Object.groupBy(diagnostics, ({ severity }) => severity);
  const summary = {
    ...part.report.summary,
    errors: graded.error?.length ?? 0,
    warnings: graded.warning?.length ?? 0,
  };
  return { ...part, report: { diagnostics, summary } };
}
