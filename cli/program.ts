import { Command } from "npm:commander@15.1.0";
import { VERSION } from "../src/version.ts";
import { addBake } from "./commands/bake.ts";
import { addCheck } from "./commands/check.ts";

/** Each command imports its part of the library only when it runs. */
export function createProgram(): Command {
  const program = new Command("fobake")
    .description("Check and bake the content of an FOnline game")
    .version(VERSION)
    .exitOverride();
  addCheck(program);
  addBake(program);
  return program;
}
