import type { Command } from "npm:commander@15.1.0";

export function addIds(program: Command): void {
  program.command("ids")
    .description("list each class's merged object ids");
}
