import { basename, dirname, resolve } from "node:path";
import { Findings } from "../diagnostics/findings.ts";
import {
  findProject,
  openProject,
  type ProjectOptions,
} from "../project/project.ts";
import { nothingChecked } from "../rules/content/nothing_checked.ts";
import { type Report, ReportBuilder } from "./report.ts";
import { type RunOptions, runProject } from "./run_project.ts";
import { selectPaths } from "./select_paths.ts";

export interface CheckOptions extends ProjectOptions, RunOptions {}

/** A report, and the absolute folder that its files are named from. */
export interface RootedReport {
  root: string;
  report: Report;
}

/**
 * Checks projects, folders and files, and writes nothing. A path inside a project
 * is checked against it, and only that path's findings are given.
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
  const merged = new ReportBuilder();
  for await (const { report } of checkEach(paths, options)) {
    merged.merge(report);
  }
  return merged.build();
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
): AsyncGenerator<RootedReport> {
  for (const [mainFile, group] of Map.groupBy(paths, findProject)) {
    const report = new ReportBuilder();
    const project = mainFile
      ? await openProject(dirname(mainFile), basename(mainFile), options)
      : await openProject(Deno.cwd(), undefined, options);
    const locations = group.map((path) => resolve(path));
    const { selection, unused } = selectPaths(project, locations);
    report.merge(await runProject(project, selection, options));

    const findings = new Findings(project.policy);
    for (const name of unused) {
      const message =
        "Nothing here is a project, a prototype, a map or an image";
      findings.report(nothingChecked, { at: name, message });
    }
    report.add(findings.outcome);
    yield { root: project.root, report: report.build() };
  }
}
