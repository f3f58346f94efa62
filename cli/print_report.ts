import { count } from "../src/diagnostics/wording.ts";
import type { Report } from "../src/pipeline/report.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { print, printJson } from "./print.ts";

export const REPORT_FORMATS = ["text", "json"];

export interface ReportFlags {
  format: string;
}

/** Prints a report, and sets the exit code by it. */
export function printReport(report: Report, { format }: ReportFlags): void {
  const { diagnostics, summary } = report;
  if (summary.errors > 0) exitCode.value = ExitCode.Errors;
  if (format === "json") return printJson(report);
  for (const { file, line, column, severity, rule, message } of diagnostics) {
    const place = line ? `${file}:${line}:${column}` : file;
    print(`${place}: ${severity}[${rule}]: ${message}`);
  }
  for (const { what, reason, count = "" } of summary.notChecked) {
    print(`Not checked: ${count} ${what}, because ${reason}`);
  }
  print(
    `${count(summary.errors, "error")}, ${count(summary.warnings, "warning")}`,
  );
}
