import type { Command } from "npm:commander@15.1.0";
import type { BakeOptions } from "../../src/pipeline/bake.ts";
import {
  collect,
  examples,
  PLAIN_FORMATS,
  withFindingOptions,
  withProjectOptions,
} from "../options.ts";
import { printReportInAnyFormat, type ReportFlags } from "../print_report.ts";
import { withProgress } from "../progress.ts";

type Flags = BakeOptions & ReportFlags & { pack?: string[]; watch?: boolean };

const EXAMPLES = examples(
  "bake",
  "bake --pack Maps --out /tmp/baked",
  "bake --watch",
);

export function addBake(program: Command): void {
  const command = program.command("bake")
    .description("check a project, then write its prototypes, maps and sprites")
    .argument("[project]", "the project's folder or .fomain", ".")
    .option("--out <dir>", "where to write (default: Baking.BakeOutput)")
    .option("--pack <name>", "bake only this pack; may be repeated", collect)
    .option("--force", "rebuild every output, changed or not")
    .option("--watch", "bake again on each change, and print what changed");
  withFindingOptions(withProjectOptions(command))
    .addHelpText("after", EXAMPLES)
    .action(async (project: string, flags: Flags) => {
      const options = { ...flags, packs: flags.pack };
      if (flags.watch) {
        if (!PLAIN_FORMATS.includes(flags.format)) {
          command.error("error: --watch prints text or json");
        }
        return (await import("../watch.ts")).runWatch(project, options);
      }
      const { bake } = await import("../../src/pipeline/bake.ts");
      const report = await withProgress((onProgress) =>
        bake(project, { ...options, onProgress })
      );
      await printReportInAnyFormat(report, flags);
    });
}
