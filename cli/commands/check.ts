import type { Command } from "npm:commander@15.1.0";
import type { CheckOptions } from "../../src/pipeline/check.ts";
import {
  examples,
  withFindingOptions,
  withProjectOptions,
} from "../options.ts";
import { printReportInAnyFormat, type ReportFlags } from "../print_report.ts";
import { withProgress } from "../progress.ts";

export function addCheck(program: Command): void {
  withFindingOptions(withProjectOptions(program.command("check")))
    .description("check a project, a folder or single files")
    .argument("[paths...]", "what to check", ["."])
    .addHelpText("after", examples("check", "check Maps/yard.fomap"))
    .action(async (paths: string[], flags: CheckOptions & ReportFlags) => {
      const { check } = await import("../../src/pipeline/check.ts");
      const report = await withProgress((onProgress) =>
        check(paths, { ...flags, onProgress })
      );
      await printReportInAnyFormat(report, flags);
    });
}
