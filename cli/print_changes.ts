import type { RewriteReport } from "../src/mapper/rewrite_report.ts";
import { print } from "./print.ts";
import { printReport, type ReportFlags } from "./print_report.ts";

/** Prints what `fmt` or `migrate` changed, or would change, then its report. */
export function printChanges(
  report: RewriteReport,
  flags: ReportFlags & { check?: boolean },
): void {
  if (flags.format === "text") {
    for (const { file, diff } of report.changes) {
      if (diff) print(diff.slice(0, -1));
      else if (!flags.check) print(`Rewrote ${file}`);
    }
  }
  printReport(report, flags);
}
