import type { Command } from "npm:commander@15.1.0";
import type { MapOptions } from "../../src/runtime/open_maps.ts";
import { examples, formatOption, withProjectOptions } from "../options.ts";
import type { ReportFlags } from "../print_report.ts";

export function addFootprint(program: Command): void {
  withProjectOptions(program.command("footprint"))
    .description("list the cells that each item of a map covers")
    .argument("<file>", "a map file, or a folder of them")
    .option("--map <name>", "show only this map")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "footprint Maps/yard.fomap",
        "footprint Maps/house.fomap --map attic --format json",
      ),
    )
    .action(async (file: string, flags: MapOptions & ReportFlags) => {
      const { footprints } = await import("../../src/runtime/footprints.ts");
      const { renderFootprints } = await import("../../src/runtime/text.ts");
      const { printMaps } = await import("../print_maps.ts");
      printMaps(await footprints(file, flags), renderFootprints, flags);
    });
}
