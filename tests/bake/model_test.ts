import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bake, check } from "../../mod.ts";
import { type Folder, folderWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";
import { generatedProject, move, MOVES, PATHS, setVersion } from "./edits.ts";
import { assertRebakeIsFresh, settledClock } from "./rebakes.ts";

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

function invert(location: string): void {
  Deno.writeFileSync(
    location,
    Deno.readFileSync(location).map((byte) => ~byte),
  );
}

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
    else invert(location);
  }
}

/** A few changes, then a bake. Most are plain, since other options renew the cache. */
const round = fc.record({
  actions: fc.array(step, { minLength: 1, maxLength: 3 }),
  options: fc.oneof(
    { weight: 10, arbitrary: fc.constant({}) },
    fc.constantFrom(
      { notes: true },
      { engine: "2026-10" },
      { packs: ["Protos"] },
      { packs: ["Art"] },
    ),
  ),
});

for (const isSettled of [false, true]) {
  const judge = isSettled ? "stamps" : "contents";
  Deno.test(`after any edits, a rebake that goes by ${judge} equals a fresh bake`, async () => {
    using _clock = isSettled ? settledClock() : undefined;
    let cleanRuns = 0;
    const rounds = fc.array(round, { minLength: 25, maxLength: 25 });
    const property = fc.asyncProperty(rounds, async (history) => {
      using project = generatedProject();
      using out = folderWith();
      await bake(project.root, { out: out.root });
      for (const { actions, options } of history) {
        for (const action of actions) apply(action, project, out);
        const { summary } = await assertRebakeIsFresh(project, out, options);
        if (summary.errors > 0) continue;
        cleanRuns++;
        if (options.packs) continue;
        // A fresh bake also goes by the heads of maps; a check reads them whole.
        const checked = await check([project.root], options);
        for (const count of ["prototypes", "maps", "placements", "warnings"]) {
          assert.equal(summary[count], checked.summary[count], count);
        }
      }
    });
    const numRuns = Number(Deno.env.get("MODEL_RUNS") ?? 4);
    const seed = isSettled ? 8 : 7;
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
    assert.ok(cleanRuns > numRuns * 5, `only ${cleanRuns} states had no error`);
  });
}
