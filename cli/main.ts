import { CommanderError } from "npm:commander@15.1.0";
import { RunError } from "../src/diagnostics/input_error.ts";
import { isSystemError } from "../src/project/disk.ts";
import { ExitCode, exitCode } from "./exit_code.ts";
import { createProgram } from "./program.ts";

/** Says why a command ended early. */
function explain(error: Error): ExitCode {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help that was asked for.
    return error.exitCode === 0 ? ExitCode.Clean : ExitCode.Failed;
  }
  const isForeseen = error instanceof RunError || error.name === "NotCapable" ||
    isSystemError(error);
  const preface = isForeseen ? "" : "internal error, please report it: ";
  console.error(`fobake: ${preface}${error.message}`);
  return ExitCode.Failed;
}

const code = await createProgram().parseAsync(Deno.args, { from: "user" })
  .then(() => exitCode.value, explain);
// Deno saves compiled code for the next start only once its event loop has turned.
// A timer would do that too, but loads the whole of `node:timers`.
Deno.stat(".").finally(() => Deno.exit(code));
