import assert from "node:assert/strict";
import { bake, type BakeOptions, type Report } from "../../mod.ts";
import { type Folder, folderWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";

function verdictOf({ diagnostics, summary: { bake, ...summary } }: Report) {
  return {
    diagnostics,
    summary,
    withheld: bake!.withheld,
    good: bake!.written + bake!.unchanged,
  };
}

/** Bakes into `out` again, holds that against a fresh bake, and gives the report. */
export async function assertRebakeIsFresh(
  project: Folder,
  out: Folder,
  options: BakeOptions = {},
): Promise<Report> {
  using fresh = folderWith();
  const before = treeOf(out.root);
  const again = await bake(project.root, { ...options, out: out.root });
  const anew = await bake(project.root, { ...options, out: fresh.root });
  assert.deepEqual(verdictOf(again), verdictOf(anew));

  const after = treeOf(out.root), right = treeOf(fresh.root);
  const rewritten = Object.keys(right).filter((path) =>
    before[path] !== right[path]
  );
  assert.equal(again.summary.bake!.written, rewritten.length);
  // What an error touches keeps its last version, as do the packs left out.
  const mayStay = (path: string) =>
    anew.summary.errors > 0 ||
    options.packs?.includes(path.split("/")[0]) === false;
  const kept = Object.keys(after).filter(mayStay);
  assert.deepEqual(after, {
    ...Object.fromEntries(kept.map((path) => [path, before[path]])),
    ...right,
  });
  return again;
}

/** Sets the clock ahead, so that bakes trust the stamps of files just written. */
export function settledClock(): Disposable {
  const { now } = Date;
  Date.now = () => now() + 5000;
  return { [Symbol.dispose]: () => void (Date.now = now) };
}
