import type { Command } from "npm:commander@15.1.0";
import type { Initialized } from "../../src/check/init.ts";
import { harmless } from "../../src/diagnostics/formats/terminal.ts";
import { engineOption, examples, formatOption } from "../options.ts";
import { print, printJson } from "../print.ts";

const REMARKS: Record<Initialized["basis"], string> = {
  "named": "",
  "guessed":
    "There is no Engine checkout, so that is a guess: no other profile gives fewer errors. Make sure of it before you bake",
  "checkout": "The engine's revision is read from Engine/",
  "no-project":
    "There is no *.fomain here, so it is for the loose files and object ids of this folder",
};

export function addInit(program: Command): void {
  program.command("init")
    .description("write a fobake.json for a project")
    .argument("[dir]", "the project's folder", ".")
    .addOption(engineOption())
    .addOption(formatOption())
    .addHelpText("after", examples("init", "init MyGame --engine 2026-08"))
    .action(async (dir: string, flags: { engine?: string; format: string }) => {
      const { init } = await import("../../src/check/init.ts");
      const result = await init(dir, flags);
      if (flags.format === "json") return printJson(result);
      const { file, engine, basis } = result;
      print(`Wrote ${harmless(file)}${engine ? ` with engine ${engine}` : ""}`);
      if (REMARKS[basis]) print(REMARKS[basis]);
    });
}
