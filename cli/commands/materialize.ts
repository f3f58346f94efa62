import { type Command, InvalidArgumentError } from "npm:commander@15.1.0";
import type { Point } from "../../src/maps/cell.ts";
import type { MapOptions } from "../../src/runtime/open_maps.ts";
import { ExitCode, exitCode } from "../exit_code.ts";
import { examples, formatOption, withProjectOptions } from "../options.ts";
import type { ReportFlags } from "../print_report.ts";

type Flags = MapOptions & ReportFlags & { at?: Point };

export function addMaterialize(program: Command): void {
  withProjectOptions(program.command("materialize"))
    .description("show what the server creates from a map")
    .argument("<file>", "a map file, or a folder of them")
    .option("--map <name>", "show only this map")
    .option("--at <x,y>", "explain what blocks this hex", readPoint)
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "materialize Maps/yard.fomap",
        "materialize Maps/yard.fomap --at 6,22",
      ),
    )
    .action(async (file: string, flags: Flags) => {
      const { explainHex, materialize } = await import(
        "../../src/runtime/materialize.ts"
      );
      const text = await import("../../src/runtime/text.ts");
      const { printMaps } = await import("../print_maps.ts");
      if (flags.at) {
        const explained = await explainHex(file, flags.at, flags);
        return printMaps(explained, text.renderExplainedHex, flags);
      }
      const result = await materialize(file, flags);
      printMaps(result, text.renderMaterialized, flags);
      const losses = result.maps.flatMap(({ dropped }) => dropped);
      if (losses.some(({ outcome }) => outcome === "fatal")) {
        exitCode.value = ExitCode.Errors;
      }
    });
}

function readPoint(text: string): Point {
  const match = /^\s*(-?\d+)[\s,]+(-?\d+)\s*$/.exec(text);
  if (match) return [Number(match[1]), Number(match[2])];
  throw new InvalidArgumentError("It must be two whole numbers, such as 12,7.");
}
