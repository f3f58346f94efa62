// Applies the fixes that diagnostics carry.
import { Buffer } from "node:buffer";
import { resolve } from "node:path";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { applyFixes } from "../diagnostics/edits.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { SourceText } from "../diagnostics/source_text.ts";
import { readIfPresent } from "../project/disk.ts";
import { rewriteFile } from "../project/rewrite.ts";
import { normalizeTga } from "../sprites/normalize_tga.ts";
import { fromUtf16 } from "../syntax/encoding.ts";
import { extensionOf } from "../syntax/paths.ts";
import { checkEach, type CheckedPart, type CheckOptions } from "./check.ts";
import { isFixable } from "./fixable.ts";

/** One fix can uncover another; more rounds than this would be a loop. */
const MOST_ROUNDS = 10;

/** Fixes and checks again until nothing changes; gives the last check. */
export async function fixEach(
  paths: string[],
  options: CheckOptions,
): Promise<
  { parts: CheckedPart[]; fixed: { findings: number; files: number } }
> {
  const files = new Set<string>();
  let findings = 0;
  for (let round = 0;; round++) {
    // Renamed properties are notes, and have fixes.
    const parts = await Array.fromAsync(
      checkEach(paths, { ...options, notes: true }),
    );
    const changed = round < MOST_ROUNDS ? fixRound(parts) : new Map();
    for (const [location, applied] of changed) {
      files.add(location);
      findings += applied;
    }
    if (changed.size > 0) continue;
    return {
      parts: options.notes ? parts : parts.map(withoutNotes),
      fixed: { findings, files: files.size },
    };
  }
}

/** Gives the number of fixes made in each file, by its real path. */
function fixRound(parts: CheckedPart[]): Map<string, number> {
  const changed = new Map<string, number>();
  for (const { root, report, covers } of parts) {
    const fixable = report.diagnostics.filter(isFixable);
    for (const [file, diagnostics] of Map.groupBy(fixable, (d) => d.file)) {
      const location = resolve(root, file);
      // An archive's member is no file.
      const before = covers(file) && readIfPresent(location);
      if (!before) continue;
      // Seen again through a link, a file has moved under its edits.
      const real = Deno.realPathSync(location);
      if (changed.has(real)) continue;
      const mended = extensionOf(file) === "tga"
        ? mendTga(before)
        : mendText(before, diagnostics);
      if (!mended || Buffer.compare(mended.bytes, before) === 0) continue;
      rewriteFile(location, mended.bytes);
      changed.set(real, mended.applied);
    }
  }
  return changed;
}

function mendText(bytes: Uint8Array, diagnostics: Diagnostic[]) {
  if (fromUtf16(bytes)) return undefined;
  // An editor may have saved the file since it was checked.
  const source = new SourceText("", bytes);
  const isAsChecked = diagnostics.every(({ line = 1, excerpt = "" }) =>
    source.lineText(line).includes(excerpt)
  );
  if (!isAsChecked) return undefined;
  return applyFixes(bytes, diagnostics.map(({ fix }) => fix ?? []));
}

function mendTga(bytes: Uint8Array) {
  try {
    return { bytes: normalizeTga(bytes), applied: 1 };
  } catch (error) {
    // Its finding stays in the report.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function withoutNotes({ report, ...part }: CheckedPart): CheckedPart {
  const diagnostics = report.diagnostics.filter((d) => d.severity !== "note");
  return { ...part, report: { ...report, diagnostics } };
}
