import { pathFromHere } from "../project/inputs.ts";
import { type Report, ReportBuilder } from "./report.ts";

/** A report, and the absolute folder that its files are named from. */
export interface RootedReport {
  root: string;
  report: Report;
}

/** One report for all. If there are several roots, each diagnostic names its own. */
export function mergeReports(parts: RootedReport[]): Report {
  const merged = new ReportBuilder();
  const isOneRoot = soleRootOf(parts) !== undefined;
  for (const { root, report } of parts) {
    const project = pathFromHere(root);
    const diagnostics = isOneRoot
      ? report.diagnostics
      : report.diagnostics.map((diagnostic) => ({ ...diagnostic, project }));
    merged.merge({ ...report, diagnostics });
  }
  return merged.build();
}

/** The root of every part, if they have the same. */
export function soleRootOf(parts: RootedReport[]): string | undefined {
  const roots = new Set(parts.map(({ root }) => root));
  return roots.size === 1 ? parts[0].root : undefined;
}
