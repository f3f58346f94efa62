import { dirname } from "node:path";
import type { Inspection } from "../src/inspect/inspection.ts";
import { inspectionToJson } from "../src/inspect/json.ts";
import { renderInspection } from "../src/inspect/text.ts";
import { Inputs, pathFromHere } from "../src/project/inputs.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { painter, print } from "./print.ts";
import { printReport } from "./print_report.ts";

const CHARACTERS_PER_WRITE = 1 << 16;

/** Prints what a file holds, then its findings if any, and sets the exit code. */
export function printInspection(inspection: Inspection, format: string): void {
  const { project, file, diagnostics, summary } = inspection;
  if (summary.errors > 0) exitCode.value = ExitCode.Errors;
  if (format === "json") return printPieces(inspectionToJson(inspection), "");

  const inputs = new Inputs([file], project ? dirname(project) : Deno.cwd());
  const paths = new Map<string, string>();
  const pathOf = (name: string) => {
    if (!paths.has(name)) paths.set(name, pathFromHere(inputs.locate(name)));
    return paths.get(name)!;
  };
  const paragraphs = renderInspection(inspection, { paint: painter(), pathOf });
  printPieces(paragraphs, "\n\n");
  if (diagnostics.length + summary.notChecked.length === 0) return;
  print("");
  printReport(inspection, { format, inputs });
}

/** Prints the pieces joined, with few writes and without holding all of them. */
function printPieces(pieces: Iterable<string>, separator: string): void {
  let pending: string | undefined;
  for (const piece of pieces) {
    pending = pending === undefined ? piece : pending + separator + piece;
    if (pending.length < CHARACTERS_PER_WRITE) continue;
    const end = pending.lastIndexOf("\n");
    if (end < 0) continue;
    print(pending.slice(0, end));
    pending = pending.slice(end + 1);
  }
  print(pending ?? "");
}
