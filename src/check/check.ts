import { Findings } from "../diagnostics/findings.ts";
import { pathFromHere } from "../project/inputs.ts";
import {
  openProject,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";
import { nothingChecked } from "../rules/content/nothing_checked.ts";
import { groupPaths } from "../project/path_groups.ts";
import { type Report, ReportBuilder } from "../pipeline/report.ts";
import { type RunOptions, runProject } from "../pipeline/run_project.ts";
import { selectPaths } from "../pipeline/select_paths.ts";
import { survey } from "./survey.ts";

export interface CheckOptions extends ProjectOptions, RunOptions {}

/** A report, and the absolute folder that its files are named from. */
export interface RootedReport {
  root: string;
  report: Report;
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
  const parts: RootedReport[] = [];
  for await (const part of checkEach(paths, options)) parts.push(part);
  return mergeReports(parts);
}

/** One report for all. If there are several roots, each diagnostic names its own. */
export function mergeReports(parts: RootedReport[]): Report {
  const merged = new ReportBuilder();
  const isOneRoot = parts.every(({ root }) => root === parts[0].root);
  for (const { root, report } of parts) {
    const project = pathFromHere(root);
    const diagnostics = isOneRoot
      ? report.diagnostics
      : report.diagnostics.map((diagnostic) => ({ ...diagnostic, project }));
    merged.merge({ ...report, diagnostics });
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
  for (const group of groupPaths(paths)) {
    const project = await openProject(group.root, group.file, options);
    const report = new ReportBuilder();
    const { scripts, content, fruitful } = survey(project, group);
    if (content.length > 0) {
      const { selection, unused } = selectPaths(project, content);
      report.merge(await runProject(project, selection, options));
      reportUnused(
        project,
        unused.filter((name) => !fruitful.has(name)),
        report,
      );
    }
    if (scripts.length > 0) {
      const { runObjectIds } = await import("./object_id_stage.ts");
      for (const sources of scripts) runObjectIds(project, sources, report);
    }
    if (content.length + scripts.length > 0) {
      yield { root: project.root, report: report.build() };
    }
  }
}

function reportUnused(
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
