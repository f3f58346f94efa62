import type { Command } from "npm:commander@15.1.0";
import type { BakeOptions } from "../../src/pipeline/bake.ts";
import {
  collect,
  examples,
  formatOption,
  withProjectOptions,
} from "../options.ts";
import {
  printReport,
  REPORT_FORMATS,
  type ReportFlags,
} from "../print_report.ts";

type Flags = BakeOptions & ReportFlags & { pack?: string[] };

export function addBake(program: Command): void {
  withProjectOptions(program.command("bake"))
    .description("check a project, then write its prototypes, maps and sprites")
    .argument("[project]", "the project's folder or .fomain", ".")
    .option("--out <dir>", "where to write (default: Baking.BakeOutput)")
    .option("--pack <name>", "bake only this pack; may be repeated", collect)
    .option("--notes", "list notes, which are otherwise only counted")
    .addOption(formatOption(...REPORT_FORMATS))
    .addHelpText("after", examples("bake", "bake --pack Maps --out /tmp/baked"))
    .action(async (project: string, flags: Flags) => {
      const { bake } = await import("../../src/pipeline/bake.ts");
      printReport(await bake(project, { ...flags, packs: flags.pack }), flags);
    });
}
