import type { Command } from "npm:commander@15.1.0";

export function addMaterialize(program: Command): void {
  program.command("materialize")
    .description("show what the server creates from a map");
}
