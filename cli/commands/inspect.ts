import type { Command } from "npm:commander@15.1.0";
import type { InspectOptions } from "../../src/inspect/inspect.ts";
import { examples, formatOption, withProjectOptions } from "../options.ts";

export function addInspect(program: Command): void {
  withProjectOptions(program.command("inspect"))
    .description("show a source or baked map, prototype file or sprite")
    .argument("<file>", "a file, an archive's member or a resource path")
    .option("--project <path>", "read it against this project")
    .option("--map <name>", "show only this map")
    .option("--entity <id>", "show only this prototype or placement")
    .option("--png <dir>", "write a sprite's frames there")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "inspect Maps/yard.fomap --entity 12",
        "inspect Baking/Protos/Protos.fopro-bin-client --entity crate",
        "inspect art/critters/guard.fofrm --png frames",
      ),
    )
    .action(
      async (file: string, flags: InspectOptions & { format: string }) => {
        const { inspect } = await import("../../src/inspect/inspect.ts");
        const { printInspection } = await import("../print_inspection.ts");
        printInspection(await inspect(file, flags), flags.format);
      },
    );
}
