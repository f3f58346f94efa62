import type { Command } from "npm:commander@15.1.0";

export function addFmt(program: Command): void {
  program.command("fmt")
    .description("rewrite maps as the mapper saves them");
}
