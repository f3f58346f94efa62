import { harmless } from "../src/diagnostics/formats/terminal.ts";
import { count } from "../src/diagnostics/wording.ts";
import type { RewriteReport } from "../src/mapper/rewrite_report.ts";
import { isTerminal, painter, print } from "./print.ts";
import { printReport, type ReportFlags } from "./print_report.ts";

/** Prints what `fmt` or `migrate` changed, or would change, with its report. */
export function printChanges(
  report: RewriteReport,
  flags: ReportFlags & { check?: boolean },
): void {
  if (flags.format === "json") return printReport(report, flags);
  const { changes, refused } = report;
  for (const { file, diff } of changes) {
    if (diff) print(isTerminal(Deno.stdout) ? forTerminal(diff) : diff);
    else if (!flags.check) print(harmless(`Rewrote ${file}`));
  }
  for (const file of refused) print(harmless(`Refused ${file}`));
  printReport(report, flags);
  const files = count(changes.length, "file");
  print(flags.check ? `${files} to rewrite` : `${files} rewritten`);
}

/** Anywhere else the diff stays exact, so that it can be applied. */
function forTerminal(diff: string): string {
  const paint = painter();
  return diff.split(/\r?\n/).map(harmless).map((line) => {
    if (line.startsWith("@")) return paint("cyan", line);
    if (line.startsWith("-")) return paint("red", line);
    return line.startsWith("+") ? paint("green", line) : line;
  }).join("\n");
}
