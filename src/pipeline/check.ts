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
  const report = new ReportBuilder();
  for (const [mainFile, group] of Map.groupBy(paths, findProject)) {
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
  }
  return report.build();
}
