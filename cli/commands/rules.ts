import type { Command } from "npm:commander@15.1.0";

export function addRules(program: Command): void {
  program.command("rules")
    .description("list the rules, or explain one");
}
