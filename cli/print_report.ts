import type { Diagnostic } from "../src/diagnostics/diagnostic.ts";
import { renderSummary } from "../src/diagnostics/formats/summary.ts";
import { NO_COLOUR } from "../src/diagnostics/formats/terminal.ts";
import { gravest, renderDiagnostic } from "../src/diagnostics/formats/text.ts";
import { count } from "../src/diagnostics/wording.ts";
import type { Report } from "../src/pipeline/report.ts";
import type { Inputs } from "../src/project/inputs.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { MAX_FINDINGS, PLAIN_FORMATS } from "./options.ts";
import { painter, print, printJson } from "./print.ts";

export interface ReportFlags {
  format: string;
  maxWarnings?: number;
  /** Of the text format; 0 for all. */
  maxFindings?: number;
  /** Without them, files are printed as the diagnostics name them. */
  inputs?: Inputs;
}

/** Prints a report, and sets the exit code by it. */
export function printReport(report: Report, flags: ReportFlags): void {
  if (flags.format === "json") printJson(report);
  else {
    printDiagnostics(report.diagnostics, flags);
    print(renderSummary(report, painter()).join("\n"));
  }
  judge(report, flags);
}

/** As `printReport`, with the formats for CI too, which are loaded on use. */
export async function printReportInAnyFormat(
  report: Report,
  flags: ReportFlags,
): Promise<void> {
  const { format, inputs } = flags;
  if (PLAIN_FORMATS.includes(format)) return printReport(report, flags);
  const diagnostics = inputs?.fromRepository(report.diagnostics) ??
    report.diagnostics;
  if (format === "sarif") {
    const { toSarif } = await import("../src/diagnostics/formats/sarif.ts");
    const { ALL_RULES } = await import("../src/rules/all_rules.ts");
    printJson(toSarif({ ...report, diagnostics }, ALL_RULES));
  } else {
    const github = await import("../src/diagnostics/formats/github.ts");
    const annotations = diagnostics.map(github.renderAnnotation);
    print([...annotations, ...renderSummary(report, NO_COLOUR)].join("\n"));
  }
  judge(report, flags);
}

/** Prints diagnostics as text, up to the limit. */
export function printDiagnostics(
  diagnostics: Diagnostic[],
  { maxFindings, inputs }: ReportFlags,
): void {
  const paint = painter();
  const shown = gravest(diagnostics, (maxFindings ?? MAX_FINDINGS) || Infinity);
  const blocks = shown.map((diagnostic) =>
    renderDiagnostic(inputs?.fromHere(diagnostic) ?? diagnostic, paint)
  );
  if (shown.length < diagnostics.length) {
    const more = count(diagnostics.length - shown.length, "more finding");
    const option = maxFindings ? "--max-findings 0" : "--format json";
    blocks.push(`… and ${more}; ${option} shows all`);
  }
  if (blocks.length > 0) print(`${blocks.join("\n\n")}\n`);
}

/** Sets the exit code by a report. */
export function judge(
  { summary }: Report,
  { maxWarnings = Infinity }: ReportFlags,
): void {
  if (summary.errors > 0) exitCode.value = ExitCode.Errors;
  if (summary.warnings <= maxWarnings) return;
  exitCode.value = ExitCode.Errors;
  const warnings = count(summary.warnings, "warning");
  console.error(`fobake: ${warnings}, and --max-warnings is ${maxWarnings}`);
}
