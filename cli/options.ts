// Options and help that several commands share.
import { type Command, Option } from "npm:commander@15.1.0";

/** `--engine` and `--config`, which become `ProjectOptions`. */
export function withProjectOptions(command: Command): Command {
  return command
    .option(
      "--engine <name>",
      "the engine's profile, where there is no Engine/",
    )
    .option("--config <file>", "use this file instead of fobake.json");
}

/** `--format`, whose default is the first. */
export function formatOption(...formats: string[]): Option {
  return new Option("--format <format>", "how to print the result")
    .choices(formats).default(formats[0]);
}

/** Collects an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The end of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  fobake ${line}`).join("\n")}`;
}
