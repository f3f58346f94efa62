import { type Command, Option } from "npm:commander@15.1.0";
import type { ReportOptions } from "../../src/report/write_report.ts";
import { SIDES } from "../../src/schema/schema.ts";
import { ExitCode, exitCode } from "../exit_code.ts";
import {
  examples,
  formatOption,
  notesOption,
  withProjectOptions,
} from "../options.ts";
import { printJson } from "../print.ts";

export function addReport(program: Command): void {
  withProjectOptions(program.command("report"))
    .description("write the visual gate, a static site")
    .argument("[project]", "the project's folder or .fomain", ".")
    .option("--out <dir>", "where to write (default: fobake-report)")
    .option("--against <dir>", "show only what differs from this baked tree")
    .addOption(
      new Option("--side <side>", "only the packs that this side gets").choices(
        SIDES,
      ),
    )
    .addOption(notesOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "report",
        "report --against Baking --side client --out /tmp/review",
        "report --against Baking --format json",
      ),
    )
    .action(
      async (project: string, flags: ReportOptions & { format: string }) => {
        const { writeReport } = await import(
          "../../src/report/write_report.ts"
        );
        const report = await writeReport(project, flags);
        if (report.summary.errors > 0) exitCode.value = ExitCode.Errors;
        if (flags.format === "json") printJson(report);
        else (await import("../print_site.ts")).printSite(report);
      },
    );
}
