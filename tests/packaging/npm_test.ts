// The two npm forms, installed for real. They need the npm registry.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { VERSION } from "../../mod.ts";
import manifest from "../../package.json" with { type: "json" };
import { hasPrograms, run } from "../support/programs.ts";
import { type Folder, folderWith, OUTPOST } from "../support/projects.ts";
import {
  assertLibraryWorks,
  assertProgramWorks,
  repositoryCopy,
} from "./support.ts";

const NEEDS_NPM = { ignore: !hasPrograms("node", "npm", "git") };

/** Some npm variables of a run under `npx` would steer the npm under test. */
function asNewUser(user: Folder): Deno.CommandOptions {
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) =>
    !/^npm_(?!config_(registry|cache|cafile)$)/.test(name)
  );
  // A `deno` that fails, to show that the package uses only its own.
  user.write({ "path/deno": "#!/bin/sh\nexit 99\n", "package.json": "{}" });
  Deno.chmodSync(user.at("path/deno"), 0o755);
  const PATH = `${user.at("path")}:${Deno.env.get("PATH")}`;
  return { clearEnv: true, env: { ...Object.fromEntries(inherited), PATH } };
}

Deno.test("the package and the program have one version", () => {
  assert.equal(manifest.version, VERSION);
});

Deno.test("the tarball", NEEDS_NPM, async (t) => {
  using repository = await repositoryCopy(), user = folderWith();
  await run([Deno.execPath(), "task", "package"], { cwd: repository.root });
  const options = asNewUser(user), here = { ...options, cwd: user.root };
  const tarball = repository.at(`dist/fobake-${VERSION}.tgz`);
  await run(["npm", "install", "--ignore-scripts", tarball], here);
  const fobake = user.at("node_modules/.bin/fobake");
  const installed = (path: string) => user.at("node_modules/fobake", path);

  await t.step(
    "gives a command, even without install scripts",
    () => assertProgramWorks([fobake], options),
  );

  await t.step("gives the library, with types", () =>
    assertLibraryWorks(user, {
      deno: user.at("node_modules/.bin/deno"),
      specifier: "fobake",
    }));

  await t.step("has types that stand alone", () => {
    const code = Deno.readTextFileSync(installed("dist/mod.d.ts"))
      .replace(/\/\*.*?\*\//gs, "");
    assert.doesNotMatch(code, /\bimport\b|\bDeno\.|[:<] ?any\b/);
  });

  await t.step("tells Node that the library needs Deno", () =>
    assert.rejects(
      run(["node", "-e", "import('fobake')"], here),
      /fobake runs on Deno/,
    ));

  await t.step("passes an interrupt on to a watch", async () => {
    const args = ["bake", OUTPOST, "--out", user.at("watched"), "--watch"];
    const watch = new Deno.Command(fobake, { args, stdout: "piped" }).spawn();
    const reader = watch.stdout.getReader();
    await reader.read();
    watch.kill("SIGINT");
    assert.equal((await watch.status).code, 0);
    await reader.cancel();
  });

  await t.step("grants no network and no subprocess", async () => {
    Deno.writeTextFileSync(
      installed("dist/fobake.js"),
      `const all = ["read", "write", "env", "net", "run", "ffi", "sys"];
      console.log(...all.filter((name) =>
        Deno.permissions.querySync({ name }).state === "granted"));`,
    );
    assert.equal(await run([fobake], here), "read write env\n");
  });
});

Deno.test("npm builds a working command from git", NEEDS_NPM, async () => {
  using repository = await repositoryCopy(), user = folderWith();
  const options = asNewUser(user);
  const url = `git+${pathToFileURL(repository.root)}`;
  await run(["npm", "install", url], { ...options, cwd: user.root });
  await assertProgramWorks([user.at("node_modules/.bin/fobake")], options);
});
