import type { Command } from "npm:commander@15.1.0";
import type { BakeOptions } from "../../src/pipeline/bake.ts";
import {
  collect,
  examples,
  withFindingOptions,
  withProjectOptions,
} from "../options.ts";
import { printReportInAnyFormat, type ReportFlags } from "../print_report.ts";
import { withProgress } from "../progress.ts";

type Flags = BakeOptions & ReportFlags & { pack?: string[] };

export function addBake(program: Command): void {
  withFindingOptions(withProjectOptions(program.command("bake")))
    .description("check a project, then write its prototypes, maps and sprites")
    .argument("[project]", "the project's folder or .fomain", ".")
    .option("--out <dir>", "where to write (default: Baking.BakeOutput)")
    .option("--pack <name>", "bake only this pack; may be repeated", collect)
    .addHelpText("after", examples("bake", "bake --pack Maps --out /tmp/baked"))
    .action(async (project: string, flags: Flags) => {
      const { bake } = await import("../../src/pipeline/bake.ts");
      const report = await withProgress((onProgress) =>
        bake(project, { ...flags, packs: flags.pack, onProgress })
      );
      await printReportInAnyFormat(report, flags);
    });
}
