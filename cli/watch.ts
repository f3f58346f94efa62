// `bake --watch`.
import { harmless } from "../src/diagnostics/formats/terminal.ts";
import { renderWatchUpdate } from "../src/diagnostics/formats/watch_text.ts";
import { watch, type WatchOptions } from "../src/watch/watch.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { painter, print } from "./print.ts";
import {
  judge,
  printDiagnostics,
  printReport,
  type ReportFlags,
} from "./print_report.ts";
import { ProgressLine } from "./progress.ts";

/** Prints each bake until Ctrl+C, and leaves the exit code of the last. */
export async function runWatch(
  project: string,
  flags: WatchOptions & ReportFlags,
): Promise<void> {
  const progress = new ProgressLine(), stopper = new AbortController();
  const options = {
    ...flags,
    onProgress: progress.onProgress,
    signal: stopper.signal,
  };
  let isFirst = true;
  try {
    for await (const update of watch(project, options)) {
      progress.clear();
      if (isFirst) abortOnInterrupt(stopper);
      exitCode.value = "failure" in update ? ExitCode.Failed : ExitCode.Clean;
      if (flags.format === "json") {
        print(JSON.stringify(update));
        if ("report" in update) judge(update.report, flags);
      } else if ("failure" in update) {
        console.error(`fobake: ${harmless(update.failure)}`);
      } else if (isFirst) {
        printReport(update.report, flags);
        print("Watching for changes; Ctrl+C ends it");
      } else {
        print("");
        printDiagnostics(update.added, flags);
        const resolved = update.resolved.map((d) =>
          flags.inputs?.fromHere(d) ?? d
        );
        print(renderWatchUpdate({ ...update, resolved }, painter()).join("\n"));
        judge(update.report, flags);
      }
      isFirst = false;
    }
  } finally {
    progress.clear();
  }
}

/** The first Ctrl+C lets a bake finish; a second one ends the process. */
function abortOnInterrupt(stopper: AbortController): void {
  Deno.addSignalListener("SIGINT", () => {
    if (stopper.signal.aborted) Deno.exit(ExitCode.Failed);
    stopper.abort();
  });
}
