import { CommanderError } from "npm:commander@15.1.0";
import { RunError } from "../src/diagnostics/input_error.ts";
import { isSystemError } from "../src/project/disk.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { createProgram } from "./program.ts";

try {
  await createProgram().parseAsync(Deno.args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help that was asked for.
    Deno.exit(error.exitCode === 0 ? ExitCode.Clean : ExitCode.Failed);
  }
  const isForeseen = error instanceof RunError || isSystemError(error) ||
    (error as Error).name === "NotCapable";
  const preface = isForeseen ? "" : "internal error, please report it: ";
  console.error(`fobake: ${preface}${(error as Error).message}`);
  Deno.exit(ExitCode.Failed);
}
// Deno saves compiled code for the next start only once its event loop has turned.
setTimeout(() => Deno.exit(exitCode.value));
