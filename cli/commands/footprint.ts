import type { Command } from "npm:commander@15.1.0";

export function addFootprint(program: Command): void {
  program.command("footprint")
    .description("list the cells that each item of a map covers");
}
