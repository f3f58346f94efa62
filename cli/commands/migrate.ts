import type { Command } from "npm:commander@15.1.0";

export function addMigrate(program: Command): void {
  program.command("migrate")
    .description("bring maps of the flat dialect to the current one");
}
