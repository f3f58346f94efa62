// The ways to run the source, each from outside the checkout.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hasPrograms, run } from "../support/programs.ts";
import { folderWith, ROOT } from "../support/projects.ts";
import { assertLibraryWorks, assertProgramWorks } from "./support.ts";

const DENO = Deno.execPath();
const MAIN = join(ROOT, "cli/main.ts");

Deno.test("deno run needs only files and the environment", () =>
  assertProgramWorks([DENO, "run", "-RWE", MAIN]));

Deno.test("deno install -g gives a working command", {
  ignore: !hasPrograms("deno"),
}, async () => {
  using home = folderWith();
  const install = ["install", "-g", "-RWE", "-n", "fobake", "cli/main.ts"];
  const env = { DENO_INSTALL_ROOT: home.root };
  await run([DENO, ...install], { cwd: ROOT, env });
  await assertProgramWorks([home.at("bin/fobake")]);
  const granted = Deno.readTextFileSync(home.at("bin/fobake"))
    .match(/(?<=--allow-)\w+/g);
  assert.deepEqual(granted?.sort(), ["env", "read", "write"]);
});

Deno.test("another project imports the library by path", async () => {
  using user = folderWith({ "deno.json": "{}" });
  const specifier = pathToFileURL(join(ROOT, "mod.ts")).href;
  await assertLibraryWorks(user, { deno: DENO, specifier });
});
