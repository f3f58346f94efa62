import type { Command } from "npm:commander@15.1.0";
import type { VerifyOptions } from "../../src/verify/verify.ts";
import {
  examples,
  withFindingOptions,
  withProjectOptions,
} from "../options.ts";
import { printReportInAnyFormat, type ReportFlags } from "../print_report.ts";
import { withProgress } from "../progress.ts";

export function addVerify(program: Command): void {
  withFindingOptions(withProjectOptions(program.command("verify")))
    .description("report the corrupt, stale and absent outputs of a baked tree")
    .argument("[project]", "the project's folder or .fomain", ".")
    .option("--out <dir>", "the baked tree (default: Baking.BakeOutput)")
    .addHelpText("after", examples("verify", "verify --out /srv/game/Baking"))
    .action(async (project: string, flags: VerifyOptions & ReportFlags) => {
      const { verify } = await import("../../src/verify/verify.ts");
      const report = await withProgress((onProgress) =>
        verify(project, { ...flags, onProgress })
      );
      await printReportInAnyFormat(report, flags);
    });
}
