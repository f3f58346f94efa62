import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cpSync } from "node:fs";
import { bake, RunError } from "../../mod.ts";
import { type Folder, folderWith, OUTPOST, ROOT } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";
import { generatedProject, setVersion } from "./edits.ts";

const IMAGES = ["tiles/sand.png", "items/coin.png"].map((path) =>
  Deno.readFileSync(`${OUTPOST}/Art/art/${path}`)
);

/** One of two states of the project, which differ in outputs of every kind. */
function setState(project: Folder, state: number, images: number): void {
  for (const path of ["Items/base.foitem", "Art/notes.json", "more.zip"]) {
    setVersion(project, path, state);
  }
  setVersion(project, "Maps/road.fomap", state * 2);
  setVersion(project, "Art/art/deep/er/c.png", state);
  project.write(
    Object.fromEntries(
      Array.from(
        { length: images },
        (_, n) => [`Art/art/many/${n}.png`, IMAGES[state]],
      ),
    ),
  );
}

async function freshTrees(project: Folder, images: number) {
  const trees = [];
  for (const state of [0, 1]) {
    using fresh = folderWith();
    setState(project, state, images);
    assert.equal(
      (await bake(project.root, { out: fresh.root })).summary.errors,
      0,
    );
    trees.push(treeOf(fresh.root));
  }
  return trees;
}

/** Every file is whole: as one of the states has it. */
function assertWhole(out: Folder, trees) {
  for (const [path, digest] of Object.entries(treeOf(out.root))) {
    assert.ok(
      digest === "empty" || trees.some((tree) => tree[path] === digest),
      path,
    );
  }
}

function startBake(project: Folder, out: Folder) {
  const args = [
    "run",
    "-A",
    `${ROOT}cli/main.ts`,
    "bake",
    project.root,
    "--out",
    out.root,
  ];
  return new Deno.Command(Deno.execPath(), { args, stdout: "null" }).spawn();
}

Deno.test("after a kill at any moment, files are whole and the next bake is right", async () => {
  // Enough to start a worker.
  const images = 320;
  using project = generatedProject();
  using out = folderWith();
  const trees = await freshTrees(project, images);
  await bake(project.root, { out: out.root });
  let state = 1, kills = 0;
  const plans = await fc.sample(
    fc.tuple(fc.noBias(fc.nat(2200)), fc.boolean()),
    { seed: 3, numRuns: 12 },
  );
  for (const [events, reverts] of plans) {
    setState(project, state = 1 - state, images);
    // Counting the bake's own writes finds its busy moments on any machine.
    using watcher = Deno.watchFs(out.root);
    const child = startBake(project, out);
    const killing = (async () => {
      let left = events;
      for await (const { kind } of watcher) {
        if (kind !== "access" && (left -= 2) < 0) return child.kill("SIGKILL");
      }
    })().catch(() => {});
    if (!(await child.status).success) kills++;
    try {
      watcher.close();
    } catch { /* Leaving the loop has closed it. */ }
    await killing;
    assertWhole(out, trees);
    if (reverts) setState(project, state = 1 - state, images);
    await bake(project.root, { out: out.root });
    assert.deepEqual(treeOf(out.root), trees[state]);
  }
  assert.ok(kills >= 3, `only ${kills} bakes were killed before they ended`);
});

Deno.test("after a failure of any write, the message is clear and the next bake is right", async () => {
  using project = generatedProject();
  using baked = folderWith();
  const trees = await freshTrees(project, 1);
  setState(project, 0, 1);
  await bake(project.root, { out: baked.root });

  const { writeSync } = Deno.FsFile.prototype;
  const real = { renameSync: Deno.renameSync, mkdirSync: Deno.mkdirSync };
  let failures = 0, tears = 0;
  for (let failing = 0;; failing++) {
    using out = folderWith();
    cpSync(baked.root, out.root, { recursive: true });
    setState(project, 1, 1);
    let calls = 0, isTorn = false;
    const count = (name: string) => {
      if (calls++ < failing) return;
      throw new Error(`No space left on device (os error 28): ${name}`);
    };
    for (const [name, call] of Object.entries(real)) {
      Deno[name] = (...args) => (isTorn || count(name), call(...args));
    }
    // As on a disk that fills up: half is written, the rest is refused, and a
    // rename would still work.
    Deno.FsFile.prototype.writeSync = function (bytes) {
      if (calls !== failing) {
        count("write");
        return writeSync.call(this, bytes);
      }
      calls++;
      tears++;
      isTorn = true;
      return writeSync.call(this, bytes.subarray(0, bytes.length >> 1));
    };
    const failure = await bake(project.root, { out: out.root }).then(
      () => undefined,
      (error) => error,
    )
      .finally(() => {
        Object.assign(Deno, real);
        Deno.FsFile.prototype.writeSync = writeSync;
      });
    if (failure === undefined) break;
    failures++;
    assert.ok(failure instanceof RunError);
    assert.match(failure.message, /^Cannot write .*: No space left on device$/);
    assertWhole(out, trees);
    const state = failing % 2;
    setState(project, state, 1);
    await bake(project.root, { out: out.root });
    assert.deepEqual(treeOf(out.root), trees[state], `after call ${failing}`);
  }
  assert.ok(failures > 30 && tears > 15, `${failures} failures, ${tears} torn`);
});

Deno.test("bakes into one folder at once take turns", async () => {
  using project = generatedProject();
  using out = folderWith();
  const [, tree] = await freshTrees(project, 320);
  const others = [startBake(project, out), startBake(project, out)];
  const own = await Promise.all(
    [1, 2].map(() => bake(project.root, { out: out.root })),
  );
  assert.deepEqual(
    await Promise.all(others.map(async ({ status }) => (await status).code)),
    [0, 0],
  );
  assert.ok(own.some(({ summary }) => summary.bake!.written === 0));
  assert.deepEqual(treeOf(out.root), tree);
});
