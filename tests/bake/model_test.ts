import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bake, type Report } from "../../mod.ts";
import { type Folder, folderWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";
import { generatedProject, move, MOVES, PATHS, setVersion } from "./edits.ts";

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      edit: fc.constantFrom(...PATHS),
      version: fc.nat(839),
    }),
  },
  // Without mending, errors would pile up until nothing is written any more.
  {
    weight: 4,
    arbitrary: fc.record({
      edit: fc.constantFrom(...PATHS),
      version: fc.constant(0),
    }),
  },
  { weight: 1, arbitrary: fc.record({ move: fc.constantFrom(...MOVES) }) },
  {
    weight: 1,
    arbitrary: fc.record({ harm: fc.nat(), deletes: fc.boolean() }),
  },
  { weight: 1, arbitrary: fc.constant({ mendAll: true }) },
);

function apply(action, project: Folder, out: Folder): void {
  if (action.edit) setVersion(project, action.edit, action.version);
  else if (action.move) move(project, ...action.move);
  else if (action.mendAll) {
    for (const path of PATHS) setVersion(project, path, 0);
  } else {
    const outputs = Object.keys(treeOf(out.root)).sort();
    const location = out.at(outputs[action.harm % outputs.length]);
    if (location.endsWith("/")) return;
    if (action.deletes) Deno.removeSync(location);
    else {Deno.writeFileSync(
        location,
        Deno.readFileSync(location).map((byte) => ~byte),
      );}
  }
}

function verdictOf({ diagnostics, summary: { bake, ...summary } }: Report) {
  return {
    diagnostics,
    summary,
    withheld: bake!.withheld,
    good: bake!.written + bake!.unchanged,
  };
}

Deno.test("after any edits, a rebake equals a fresh bake, findings included", async () => {
  let cleanRuns = 0;
  const steps = fc.array(step, { minLength: 25, maxLength: 25 });
  const property = fc.asyncProperty(steps, async (actions) => {
    using project = generatedProject();
    using out = folderWith();
    await bake(project.root, { out: out.root });
    for (const action of actions) {
      using fresh = folderWith();
      apply(action, project, out);
      const before = treeOf(out.root);
      const again = await bake(project.root, { out: out.root });
      const anew = await bake(project.root, { out: fresh.root });
      assert.deepEqual(verdictOf(again), verdictOf(anew));

      const after = treeOf(out.root), right = treeOf(fresh.root);
      const rewritten = Object.keys(right).filter((path) =>
        before[path] !== right[path]
      );
      assert.equal(again.summary.bake!.written, rewritten.length);
      // What an error touches keeps its last version, which a fresh bake lacks.
      const kept = anew.summary.errors === 0
        ? []
        : Object.keys(after).filter((path) => !(path in right));
      assert.deepEqual(after, {
        ...Object.fromEntries(kept.map((path) => [path, before[path]])),
        ...right,
      });
      if (anew.summary.errors === 0) cleanRuns++;
    }
  });
  const numRuns = Number(Deno.env.get("MODEL_RUNS") ?? 8);
  await fc.assert(property, { seed: 7, numRuns, endOnFailure: true });
  assert.ok(cleanRuns > numRuns * 5, `only ${cleanRuns} states had no error`);
});
