import type { Command } from "npm:commander@15.1.0";

export function addReport(program: Command): void {
  program.command("report")
    .description("write the visual gate, a static site");
}
