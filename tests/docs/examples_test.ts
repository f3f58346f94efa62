// Runs each page's `sh` and `ts` blocks, in order, on a copy of the examples.
// A command must exit with 0, unless its comment says "exits 1".
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { hasPrograms, run } from "../support/programs.ts";
import { type Folder, folderWith, ROOT } from "../support/projects.ts";
import { codeOf, PAGES } from "./pages.ts";

/** These install, build, measure or never end. See tests/packaging for the first. */
const NOT_RUN = /\b(npm|micromamba|deno install|task (?!fobake))|--watch/;

const PRELUDE = `
set -eo pipefail
deno() { "$DENO" "$@"; }
npx() { shift 2; deno "$@"; }
`;

/** Looks like a checkout to the commands, and runs this one's source. */
function checkoutCopy(): Folder {
  const source = (path: string) =>
    JSON.stringify(pathToFileURL(ROOT + path).href);
  const copy = folderWith({
    "deno.json": JSON.stringify({
      tasks: { fobake: "deno run -A cli/main.ts" },
      imports: { fobake: "./mod.ts" },
    }),
    "mod.ts": `export * from ${source("mod.ts")};`,
    "cli/main.ts": `import ${source("cli/main.ts")};`,
    "bin/fobake": `#!/bin/sh\nexec "$DENO" run -A "$COPY/cli/main.ts" "$@"`,
    "tmp/.keep": "",
  });
  Deno.chmodSync(copy.at("bin/fobake"), 0o755);
  const filter = (path: string) => !path.endsWith("/Baking");
  for (const path of ["examples", "tests/cases/outpost-baked"]) {
    cpSync(ROOT + path, copy.at(path), { recursive: true, filter });
  }
  return copy;
}

function scriptOf(block: string, copy: Folder): string {
  const lines = block.replaceAll("\\\n", "").split("\n")
    .filter((line) => !NOT_RUN.test(line))
    .map((line) =>
      line.replace(
        /^(.*?)#.*\bexits (?:with )?(\d).*/,
        "status=0; $1 || status=$?; test $status = $2",
      )
    );
  return PRELUDE + keptIn(copy, lines.join("\n"));
}

/** Turns the paths outside the checkout into paths inside the copy. */
function keptIn(copy: Folder, code: string): string {
  return code.replace(/\/tmp\/|~\//g, `${copy.root}/tmp/`);
}

for (const page of PAGES) {
  const [shell, scripts] = [codeOf(page, "sh"), codeOf(page, "ts")];
  if (shell.length + scripts.length === 0) continue;

  Deno.test(`the examples of ${page} run`, {
    ignore: !hasPrograms("bash"),
  }, async () => {
    using copy = checkoutCopy();
    const env = {
      DENO: Deno.execPath(),
      COPY: copy.root,
      PATH: `${copy.at("bin")}:${Deno.env.get("PATH")}`,
    };
    for (const block of shell) {
      for (const [, task] of block.matchAll(/deno(?:@2)? task (\w+)/g)) {
        assert.ok(task in config.tasks, `There is no task ${task}`);
      }
      // A bare `fobake` is the installed one, run in the user's game.
      const isInCheckout = /\bdeno\b|examples\//.test(block);
      const cwd = isInCheckout ? copy.root : copy.at("examples/outpost");
      await run(["bash", "-c", scriptOf(block, copy)], { cwd, env });
    }
    const files = scripts.map((script, index) => {
      const file = `${dirname(page)}/example_${index}.ts`;
      copy.write({ [file]: keptIn(copy, script) });
      return file;
    });
    const deno = (...args: string[]) =>
      run([Deno.execPath(), ...args], { cwd: copy.root });
    if (files.length > 0) await deno("check", ...files);
    for (const file of files) await deno("run", "-RWE", file);
  });
}
