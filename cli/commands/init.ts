import type { Command } from "npm:commander@15.1.0";

export function addInit(program: Command): void {
  program.command("init")
    .description("write a fobake.json for a project");
}
