import type { Command } from "npm:commander@15.1.0";

export function addVerify(program: Command): void {
  program.command("verify")
    .description(
      "report the corrupt, stale and absent outputs of a baked tree",
    );
}
