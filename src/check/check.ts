import { resolve } from "node:path";
import { Findings } from "../diagnostics/findings.ts";
import { selectPaths } from "../loading/select_paths.ts";
import { mergeReports, type RootedReport } from "../pipeline/merge_reports.ts";
import { type Report, ReportBuilder } from "../pipeline/report.ts";
import { type RunOptions, runProject } from "../pipeline/run_project.ts";
import { isWithin } from "../project/disk.ts";
import { coverageOf, groupPaths } from "../project/path_groups.ts";
import {
  openProject,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";
import { nothingChecked } from "../rules/content/nothing_checked.ts";
import { withoutExtension } from "../syntax/paths.ts";
import { survey } from "./survey.ts";

export interface CheckOptions extends ProjectOptions, RunOptions {}

/** What was found in one project, or in one folder of loose files. */
export interface CheckedPart extends RootedReport {
  /** Whether the paths given take in a file, as diagnostics name it. */
  covers(file: string): boolean;
  /** Whether a file lies in an input that is absent or cannot be listed. */
  hides(file: string): boolean;
}

/**
 * Checks projects, folders and files, and writes nothing. A path inside a project
 * is checked against it, and only that path's findings are given. A folder stands
 * for the FOnline and SkookumScript projects in it, or else for its loose files.
 *
 * @throws {RunError} If a path does not exist, or the configuration is wrong.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { diagnostics, summary } = await check(["examples/outpost/Maps"]);
 * assert.deepEqual(diagnostics, []);
 * assert.equal(summary.maps, 3);
 * ```
 */
export async function check(
  paths: string[],
  options: CheckOptions = {},
): Promise<Report> {
  return mergeReports(await Array.fromAsync(checkEach(paths, options)));
}

/**
 * As `check`, with a report for each project or folder of loose files, and the
 * folder that its diagnostics name their files from.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * for await (const { root, report } of checkEach(["examples/outpost/Maps"])) {
 *   assert.ok(root.endsWith("outpost"));
 *   assert.equal(report.summary.maps, 3);
 * }
 * ```
 */
export async function* checkEach(
  paths: string[],
  options: CheckOptions = {},
): AsyncGenerator<CheckedPart> {
  for (const group of groupPaths(paths)) {
    const project = await openProject(group.root, group.file, options);
    const { scripts, content, scriptFolders } = survey(project, group);
    if (content.length + scripts.length === 0) continue;
    const report = new ReportBuilder();
    if (content.length > 0) {
      const { selection, unused } = selectPaths(project, content);
      report.merge(await runProject(project, selection, options));
      const empty = unused.filter((name) => !scriptFolders.has(name));
      reportEmpty(project, empty, report);
    }
    if (scripts.length > 0) {
      const { runObjectIds } = await import("./object_id_stage.ts");
      for (const sources of scripts) runObjectIds(project, sources, report);
    }
    yield {
      root: group.root,
      report: report.build(),
      covers: coverageOf(group),
      hides: (file) => isOutOfSight(project, resolve(group.root, file)),
    };
  }
}

function isOutOfSight({ root, packs }: Project, location: string): boolean {
  return packs.some(({ absent, listings }) =>
    listings.some(({ name, error }) =>
      error && isWithin(resolve(root, name), location)
    ) ||
    absent.some(({ kind, path }) =>
      kind === "folder"
        ? isWithin(resolve(root, path), location)
        // An archive may have had any of several extensions.
        : location.startsWith(`${resolve(root, withoutExtension(path))}.`)
    )
  );
}

function reportEmpty(
  { policy }: Project,
  names: string[],
  report: ReportBuilder,
) {
  const findings = new Findings(policy);
  for (const at of names) {
    findings.report(nothingChecked, {
      at,
      message:
        "Nothing here is a project, a prototype, a map, an image or an id file",
    });
  }
  report.add(findings.outcome);
}
