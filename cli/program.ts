import { Command } from "npm:commander@15.1.0";
import { VERSION } from "../src/version.ts";
import { addBake } from "./commands/bake.ts";
import { addCheck } from "./commands/check.ts";
import { addCompletions } from "./commands/completions.ts";
import { addFmt } from "./commands/fmt.ts";
import { addFootprint } from "./commands/footprint.ts";
import { addIds } from "./commands/ids.ts";
import { addInit } from "./commands/init.ts";
import { addInspect } from "./commands/inspect.ts";
import { addMaterialize } from "./commands/materialize.ts";
import { addMigrate } from "./commands/migrate.ts";
import { addReport } from "./commands/report.ts";
import { addRules } from "./commands/rules.ts";
import { addVerify } from "./commands/verify.ts";
import { examples } from "./options.ts";

const EPILOGUE = `${examples("check MyGame", "bake MyGame", "help bake")}

Exit status: 0 no errors, 1 errors in the content, 2 a wrong call or a failed run`;

/** Each command imports its part of the library only when it runs. */
export function createProgram(): Command {
  const program = new Command("fobake")
    .description("Check and bake the content of an FOnline game")
    .version(VERSION)
    .addHelpText("after", EPILOGUE)
    .showHelpAfterError("Add --help for the usage")
    .exitOverride();
  addCheck(program);
  addBake(program);
  addVerify(program);
  addInspect(program);
  addFootprint(program);
  addMaterialize(program);
  addFmt(program);
  addMigrate(program);
  addIds(program);
  addReport(program);
  addRules(program);
  addInit(program);
  addCompletions(program);
  return program;
}
