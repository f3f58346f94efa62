// `check` as a team runs it: with fixes before, and a baseline after.
import { join } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { mergeReports, soleRootOf } from "../pipeline/merge_reports.ts";
import type { Report, Summary } from "../pipeline/report.ts";
import { absoluteOf, statOf } from "../project/disk.ts";
import { checkEach, type CheckedPart, type CheckOptions } from "./check.ts";

const BASELINE_NAME = "fobake-baseline.json";

export interface ReviewOptions extends CheckOptions {
  /** Apply the fixes that keep meaning, and report what is left. */
  fix?: boolean;
  /**
   * The file of accepted findings, or `false` for none. By default, each
   * project's `fobake-baseline.json`, if it has one.
   */
  baseline?: string | false;
  /** Make the baseline accept what is found. Entries that could not be checked are kept. */
  updateBaseline?: boolean;
}

/** What a baseline did to a run. */
export interface BaselineSummary {
  /** From the current folder. */
  file: string;
  /** Findings that it holds, and that are left out of the report. */
  accepted: number;
  /** Findings that it holds for the files checked, and that no longer occur. */
  gone: number;
  /** Whether this run wrote it. */
  updated: boolean;
}

export interface ReviewSummary extends Summary {
  /** Present if fixes were asked for. */
  fixed?: { findings: number; files: number };
  baselines?: BaselineSummary[];
}

/** A report after fixes and baselines. */
export interface Review extends Report {
  summary: ReviewSummary;
}

/**
 * As `check`, with fixes and a baseline. It writes only if asked to fix, or to
 * update the baseline.
 *
 * @throws {RunError} As `check` does, and if the baseline named is absent,
 * damaged or newer, or a file cannot be written.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const folder = Deno.makeTempDirSync(), map = `${folder}/camp.fomap`;
 * Deno.writeTextFileSync(map, "\uFEFF[ProtoMap]\nSize = 20 16\n");
 * const { summary } = await review([map], { fix: true });
 * assert.deepEqual(summary.fixed, { findings: 1, files: 1 });
 * Deno.removeSync(folder, { recursive: true });
 * ```
 */
export async function review(
  paths: string[],
  options: ReviewOptions = {},
): Promise<Review> {
  return (await reviewWithRoot(paths, options)).report;
}

/** As `review`, with the folder that files are named from, if there is only one. */
export async function reviewWithRoot(
  paths: string[],
  options: ReviewOptions,
): Promise<{ report: Review; root?: string }> {
  const { fix, baseline, updateBaseline: update = false } = options;
  if (update && baseline === false) {
    throw new RunError("A baseline cannot be both updated and left out");
  }
  const { parts, fixed } = fix
    ? await (await import("./fix.ts")).fixEach(paths, options)
    : { parts: await Array.fromAsync(checkEach(paths, options)) };

  const baselineOf = ({ root }: CheckedPart) => {
    if (baseline !== undefined) return baseline && absoluteOf(baseline);
    const usual = join(root, BASELINE_NAME);
    return (update || statOf(usual) !== undefined) && usual;
  };
  const settled: CheckedPart[] = [];
  const baselines: BaselineSummary[] = [];
  for (const [location, group] of Map.groupBy(parts, baselineOf)) {
    if (!location) {
      settled.push(...group);
      continue;
    }
    const { applyBaseline } = await import("./baseline_stage.ts");
    const applied = applyBaseline(location, group, { update });
    settled.push(...applied.parts);
    baselines.push(applied.summary);
  }

  const report: Review = mergeReports(settled);
  if (fixed) report.summary.fixed = fixed;
  if (baselines.length > 0) report.summary.baselines = baselines;
  return { report, root: soleRootOf(parts) };
}
