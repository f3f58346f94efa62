import assert from "node:assert/strict";
import { createProgram } from "../../cli/program.ts";
import { VERSION } from "../../mod.ts";
import { fobake, ROOT } from "../support/projects.ts";

const program = createProgram();
const COMMANDS = program.createHelp().visibleCommands(program)
  .filter((command) => command.name() !== "help");

Deno.test("--version prints the version", () => {
  assert.equal(fobake(["--version"]).stdout, `${VERSION}\n`);
});

Deno.test("each command's help has examples, with options that it takes", () => {
  for (const command of COMMANDS) {
    let help = "";
    command.configureOutput({ writeOut: (text) => help += text }).outputHelp();
    const examples = help.split("\nExamples:\n")[1] ?? "";
    assert.ok(examples.startsWith(`  fobake ${command.name()}`), help);
    for (const flag of examples.match(/--[\w-]+/g) ?? []) {
      assert.ok(command.options.some(({ long }) => long === flag), flag);
    }
  }
});

Deno.test("docs/commands.md has a row for each command, with its options", () => {
  const page = Deno.readTextFileSync(`${ROOT}docs/commands.md`);
  const [commands, shared] = page.split("## Shared options");
  for (const command of COMMANDS) {
    const row = commands.split("\n")
      .find((line) => line.startsWith(`| [\`${command.name()} `));
    assert.ok(row, command.name());
    for (const { long } of command.options) {
      assert.ok((row + shared).includes(`\`${long}`), long);
    }
  }
});

// The last line is for the shell: 0 lets it offer files, 4 does not.
const COMPLETIONS: [words: string[], offered: string[]][] = [
  [["m"], ["materialize", "migrate", ":4"]],
  [["bake", "--w"], ["--watch", ":4"]],
  [["ids", "--format", ""], ["text", "json", ":4"]],
  [["completions", "f"], ["fish", ":4"]],
  [["check", "Ma"], [":0"]],
  [["bake", "--out", ""], [":0"]],
];

for (const [words, offered] of COMPLETIONS) {
  Deno.test(`Tab after "fobake ${words.join(" ")}"`, () => {
    const lines = fobake(["complete", "--", ...words]).stdout.trim();
    assert.deepEqual(lines.match(/^\S+/gm), offered);
  });
}
