import type { Command } from "npm:commander@15.1.0";
import type { MigrateOptions } from "../../src/mapper/migrate_maps.ts";
import { examples, formatOption } from "../options.ts";
import { printChanges } from "../print_changes.ts";
import type { ReportFlags } from "../print_report.ts";

export function addMigrate(program: Command): void {
  program.command("migrate")
    .description("bring maps of the flat dialect to the current one")
    .argument("<paths...>", "map files, or folders of .fomap files")
    .option("--check", "write nothing, and fail if a map is not current")
    .addOption(formatOption())
    .addHelpText("after", examples("migrate Maps", "migrate --check old.fomap"))
    .action(async (paths: string[], flags: MigrateOptions & ReportFlags) => {
      const { migrateMaps } = await import("../../src/mapper/migrate_maps.ts");
      printChanges(migrateMaps(paths, flags), flags);
    });
}
