import type { Command } from "npm:commander@15.1.0";
import { ExitCode, exitCode } from "../exit_code.ts";
import { examples, formatOption } from "../options.ts";
import { painter, print, printJson } from "../print.ts";

interface IdsFlags {
  unused?: boolean;
  format: string;
}

export function addIds(program: Command): void {
  program.command("ids")
    .description("list each class's merged object ids")
    .argument(
      "[path]",
      "a folder with SkookumScript projects, or an id file",
      ".",
    )
    .option("--unused", "list only the names that no script uses")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples("ids Scripts", "ids --unused", "ids Door.sk-ids --format json"),
    )
    .action(async (path: string, { unused, format }: IdsFlags) => {
      const { listIds } = await import("../../src/object_ids/list_ids.ts");
      const { renderListing } = await import(
        "../../src/object_ids/render_listing.ts"
      );
      const listing = listIds(path, { unused });
      if (format === "json") printJson(listing);
      else print(renderListing(listing, painter(), { unused }));
      if (listing.diagnostics.length > 0) exitCode.value = ExitCode.Errors;
    });
}
