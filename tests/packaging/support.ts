import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { bake, writeReport } from "../../mod.ts";
import { CASES } from "../support/cases.ts";
import { digestOf } from "../support/digest.ts";
import {
  fobake as fromSource,
  type Folder,
  folderWith,
  OUTPOST,
  outpostWith,
  ROOT,
} from "../support/projects.ts";
import { run } from "../support/programs.ts";
import { treeOf } from "../support/trees.ts";

/** Keeps a program's main thread from the sprites until a worker has taken one. */
export const WORKER_WATCH = join(ROOT, "tests/packaging/worker_watch.js");
export const WORKER_TOOK_A_JOB = /^A worker took a job$/m;

/** The working tree as a repository of its own, so that its dist/ is not touched. */
export async function repositoryCopy(): Promise<Folder> {
  const copy = folderWith();
  const filter = (path: string) =>
    !/^(\.git|dist|node_modules|tests)$/.test(relative(ROOT, path));
  cpSync(ROOT, copy.root, { recursive: true, filter });
  const git = (...args: string[]) => run(["git", ...args], { cwd: copy.root });
  await git("init");
  await git("add", ".");
  const settings = ["user.name=test", "user.email=", "commit.gpgsign=false"];
  await git(...settings.flatMap((s) => ["-c", s]), "commit", "-nm", "Copy");
  return copy;
}

/** The example, with enough sprites for a bake to start a worker. */
export function largeProject(): Folder {
  const coin = Deno.readFileSync(join(OUTPOST, "Art/art/items/coin.png"));
  const names = Array.from({ length: 700 }, (_, n) => `Art/art/many/${n}.png`);
  return outpostWith(Object.fromEntries(names.map((name) => [name, coin])));
}

/** Asserts that `out` holds what the source in this checkout bakes. */
export async function assertBakeOf(project: string, out: string) {
  using expected = folderWith();
  await bake(project, { out: expected.root });
  assert.deepEqual(treeOf(out), treeOf(expected.root));
}

/** Uses a form of the program, and with it the core and the report's page. */
export async function assertProgramWorks(
  fobake: string[],
  options: Deno.CommandOptions = {},
): Promise<void> {
  using here = folderWith();
  const call = (...args: string[]) =>
    run([...fobake, ...args], { cwd: here.root, ...options });

  await call("bake", OUTPOST, "--out", "baked");
  const list = Deno.readTextFileSync(`${CASES}/outpost-baked/baked.sha256`);
  for (const row of list.trim().split("\n")) {
    const [digest, path] = row.split("  ");
    assert.equal(digestOf(here.at("baked", path)), digest, path);
  }

  await call("report", OUTPOST, "--out", "site");
  await writeReport(OUTPOST, { out: here.at("expected") });
  assert.deepEqual(treeOf(here.at("site")), treeOf(here.at("expected")));

  using large = largeProject();
  await call("bake", large.root, "--out", "large");
  await assertBakeOf(large.root, here.at("large"));

  assert.match(await call("completions", "zsh"), /^#compdef fobake/);
  assert.equal(await call("help", "bake"), fromSource(["help", "bake"]).stdout);
  here.write({ "broken.fomap": "[ProtoMap\n" });
  await assert.rejects(call("check", "broken.fomap"), /exited with 1/);
  await assert.rejects(call("check", "--no-such"), /with 2\nerror: unknown/);
}

/** Type-checks a script of `user`'s that imports the library, and runs it. */
export async function assertLibraryWorks(
  user: Folder,
  { deno, specifier }: { deno: string; specifier: string },
): Promise<void> {
  using large = largeProject();
  user.write({
    "script.ts": `
      import { bake, type Report, writeReport } from ${
      JSON.stringify(specifier)
    };
      const report: Report = await bake(Deno.args[0], { out: "baked" });
      await writeReport(Deno.args[0], { out: "site" });
      // @ts-expect-error: a count is no string, unless the types are missing.
      const maps: string = report.summary.maps;
      console.log(maps, "maps");`,
  });
  const flags = ["--check", "-RWE", "--preload", WORKER_WATCH];
  const printed = await run([deno, "run", ...flags, "script.ts", large.root], {
    cwd: user.root,
  });
  assert.match(printed, WORKER_TOOK_A_JOB);
  assert.match(printed, /^3 maps$/m);
  await assertBakeOf(large.root, user.at("baked"));
  assert.ok("index.html" in treeOf(user.at("site")));
}
