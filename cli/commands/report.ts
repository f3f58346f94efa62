import { type Command, Option } from "npm:commander@15.1.0";
import { count } from "../../src/diagnostics/wording.ts";
import type { Change } from "../../src/report/change.ts";
import type {
  ReportOptions,
  WrittenReport,
} from "../../src/report/write_report.ts";
import { SIDES } from "../../src/schema/schema.ts";
import { ExitCode, exitCode } from "../exit_code.ts";
import { examples, formatOption, withProjectOptions } from "../options.ts";
import { print, printJson } from "../print.ts";

const MOST_PRINTED_CHANGES = 50;

export function addReport(program: Command): void {
  withProjectOptions(program.command("report"))
    .description("write the visual gate, a static site")
    .argument("[project]", "the project's folder or .fomain", ".")
    .option("--out <dir>", "where to write (default: fobake-report)")
    .option("--against <dir>", "show only what differs from this baked tree")
    .addOption(
      new Option("--side <side>", "only the packs that this side gets").choices(
        SIDES,
      ),
    )
    .option("--notes", "list notes, which are otherwise only counted")
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples(
        "report",
        "report --against Baking --side client --out /tmp/review",
        "report --against Baking --format json",
      ),
    )
    .action(
      async (project: string, flags: ReportOptions & { format: string }) => {
        const { writeReport } = await import(
          "../../src/report/write_report.ts"
        );
        const report = await writeReport(project, flags);
        if (report.summary.errors > 0) exitCode.value = ExitCode.Errors;
        if (flags.format === "json") printJson(report);
        else await printSummary(report);
      },
    );
}

function describe(
  { state, path, aspects = [], placements, detail }: Change,
): string {
  const counts = Object.entries<unknown[]>(placements ?? {})
    .filter(([, { length }]) => length > 0)
    .map(([how, { length }]) => `${length} ${how}`);
  const details = detail ?? [...aspects, ...counts].join(", ");
  return `${state.padEnd(8)} ${path}${details && `: ${details}`}`;
}

async function printSummary(
  { site, summary, changes }: WrittenReport,
): Promise<void> {
  const { harmless } = await import(
    "../../src/diagnostics/formats/terminal.ts"
  );
  for (const change of changes?.slice(0, MOST_PRINTED_CHANGES) ?? []) {
    print(harmless(describe(change)));
  }
  const unprinted = (changes?.length ?? 0) - MOST_PRINTED_CHANGES;
  if (unprinted > 0) print(`… and ${unprinted} more`);
  const counts = [
    ...changes
      ? [count(changes.length, "change")]
      : [count(site.sprites, "sprite"), count(site.maps, "map")],
    count(summary.errors, "error"),
    count(summary.warnings, "warning"),
  ];
  print(`${counts.join(", ")}\nOpen ${harmless(site.index)}`);
}
