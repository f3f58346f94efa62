import type { Command } from "npm:commander@15.1.0";

export function addInspect(program: Command): void {
  program.command("inspect")
    .description("show a source or baked map, prototype pack or sprite");
}
