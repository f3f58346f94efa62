// Options and help that several commands share.
import {
  type Command,
  InvalidArgumentError,
  Option,
} from "npm:commander@15.1.0";

/** How many findings are printed as text, unless the user says. */
export const MAX_FINDINGS = 200;
/** The formats that every command has. */
export const PLAIN_FORMATS = ["text", "json"];

/**
 * `--engine` and `--config`, which become `ProjectOptions`. The command's
 * arguments are taken as its `ReportFlags.inputs`.
 */
export function withProjectOptions(command: Command): Command {
  return command
    .addOption(engineOption())
    .option("--config <file>", "use this file instead of fobake.json")
    .hook("preAction", async ({ processedArgs }) => {
      const { Inputs } = await import("../src/project/inputs.ts");
      const paths = processedArgs.flat().filter((path) => path !== undefined);
      command.setOptionValue(
        "inputs",
        new Inputs(paths.length ? paths : ["."]),
      );
    });
}

/** How findings are shown and judged, which become `ReportFlags`. */
export function withFindingOptions(command: Command): Command {
  return command
    .addOption(notesOption())
    .option(
      "--max-warnings <n>",
      "fail if there are more warnings",
      wholeNumber,
    )
    .option(
      "--max-findings <n>",
      "print at most this many as text; 0 prints all",
      wholeNumber,
      MAX_FINDINGS,
    )
    .addOption(formatOption("sarif", "github"));
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 0 or more.");
}

export function engineOption(): Option {
  const help = "the engine's profile, where there is no Engine/";
  return new Option("--engine <name>", help);
}

export function notesOption(): Option {
  return new Option("--notes", "list notes, which are otherwise only counted");
}

/** `--format`, with the plain formats and these. */
export function formatOption(...more: string[]): Option {
  return new Option("--format <format>", "how to print the result")
    .choices([...PLAIN_FORMATS, ...more]).default("text");
}

/** Collects an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The end of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  fobake ${line}`).join("\n")}`;
}
