import type { Command } from "npm:commander@15.1.0";
import type { FormatOptions } from "../../src/mapper/format_maps.ts";
import {
  collect,
  examples,
  formatOption,
  withProjectOptions,
} from "../options.ts";
import { printChanges } from "../print_changes.ts";
import type { ReportFlags } from "../print_report.ts";

type Flags = FormatOptions & ReportFlags & { map?: string[] };

export function addFmt(program: Command): void {
  withProjectOptions(program.command("fmt"))
    .description("rewrite maps as the mapper saves them")
    .argument("[paths...]", "a project, folders or map files", ["."])
    .option("--check", "write nothing; print a diff, and fail if there is one")
    .option("--map <name>", "format only this map; may be repeated", collect)
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples("fmt", "fmt --check Maps", "fmt Maps/house.fomap --map attic"),
    )
    .action(async (paths: string[], flags: Flags) => {
      const { formatMaps } = await import("../../src/mapper/format_maps.ts");
      printChanges(
        await formatMaps(paths, { ...flags, maps: flags.map }),
        flags,
      );
    });
}
