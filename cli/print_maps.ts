import type { Diagnostic } from "../src/diagnostics/diagnostic.ts";
import { harmless } from "../src/diagnostics/formats/terminal.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { print } from "./print.ts";
import { printDiagnostics, type ReportFlags } from "./print_report.ts";

/** Prints what a command found of each map, then any errors in the content. */
export function printMaps<T>(
  result: { maps: T[]; diagnostics?: Diagnostic[] },
  render: (map: T) => string[],
  flags: ReportFlags,
): void {
  const { maps, diagnostics } = result;
  if (diagnostics) exitCode.value = ExitCode.Errors;
  // Indented, each cell would take four lines.
  if (flags.format === "json") return print(JSON.stringify(result));
  const blocks = maps.map((map) => render(map).map(harmless).join("\n"));
  if (blocks.length > 0) print(blocks.join("\n\n") + (diagnostics ? "\n" : ""));
  printDiagnostics(diagnostics ?? [], flags);
}
