import { Findings } from "../diagnostics/findings.ts";
import type { Report, ReportBuilder } from "../pipeline/report.ts";
import { nothingChecked } from "../rules/content/nothing_checked.ts";

/** A file that was rewritten or, in a check, would be. */
export interface Change {
  /** As diagnostics name it. */
  file: string;
  /** In the unified format. Only a check of the formatting gives one. */
  diff?: string;
}

export interface FileFates {
  changes: Change[];
  /** The files that errors kept from being rewritten. */
  refused: string[];
}

/** The result of `formatMaps` or `migrateMaps`. */
export interface RewriteReport extends Report, FileFates {}

/** A file that is left as it is must be reported, whatever is configured. */
export function ungradedFindings(): Findings {
  return new Findings({ rules: {}, ignore: [], notes: false, baking: true });
}

export function reportNoMaps(report: ReportBuilder, name: string): void {
  const findings = ungradedFindings();
  const message = "There is no map here";
  findings.report(nothingChecked, { at: name || ".", message });
  report.add(findings.outcome);
}
