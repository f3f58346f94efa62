import type { Command } from "npm:commander@15.1.0";
import type { CheckOptions } from "../../src/pipeline/check.ts";
import { examples, formatOption, withProjectOptions } from "../options.ts";
import {
  printReport,
  REPORT_FORMATS,
  type ReportFlags,
} from "../print_report.ts";

export function addCheck(program: Command): void {
  withProjectOptions(program.command("check"))
    .description("check a project, a folder or single files")
    .argument("[paths...]", "what to check", ["."])
    .option("--notes", "list notes, which are otherwise only counted")
    .addOption(formatOption(...REPORT_FORMATS))
    .addHelpText("after", examples("check", "check Maps/yard.fomap"))
    .action(async (paths: string[], flags: CheckOptions & ReportFlags) => {
      const { check } = await import("../../src/pipeline/check.ts");
      printReport(await check(paths, flags), flags);
    });
}
