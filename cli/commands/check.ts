import type { Command } from "npm:commander@15.1.0";
import type { ReviewOptions } from "../../src/check/review.ts";
import {
  examples,
  withFindingOptions,
  withProjectOptions,
} from "../options.ts";
import { printReportInAnyFormat, type ReportFlags } from "../print_report.ts";
import { withProgress } from "../progress.ts";

const EXAMPLES = examples(
  "check",
  "check Maps/yard.fomap --fix",
  "check --update-baseline",
  "check --format github --max-warnings 0",
);

export function addCheck(program: Command): void {
  const command = program.command("check")
    .description("check a project, a folder or single files")
    .argument("[paths...]", "what to check", ["."])
    .option("--fix", "apply the fixes that keep meaning")
    .option(
      "--baseline <file>",
      "leave out the findings that it accepts (default: fobake-baseline.json)",
    )
    .option("--no-baseline", "show accepted findings too")
    .option("--update-baseline", "accept what is found now");
  withFindingOptions(withProjectOptions(command))
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: ReviewOptions & ReportFlags) => {
      const { reviewWithRoot } = await import("../../src/check/review.ts");
      const { Inputs } = await import("../../src/project/inputs.ts");
      const { report, root } = await withProgress((onProgress) =>
        reviewWithRoot(paths, { ...flags, onProgress })
      );
      const inputs = new Inputs(paths, root);
      await printReportInAnyFormat(report, { ...flags, inputs });
    });
}
