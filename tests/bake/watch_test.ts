import assert from "node:assert/strict";
import { bake } from "../../mod.ts";
import { watch } from "../../src/pipeline/watch.ts";
import { brief, type Folder, folderWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";
import { generatedProject, setVersion, VERSIONS } from "./edits.ts";

const CAMP = "Maps/camp.fomap";

function saveByRename(project: Folder, path: string, text: string) {
  project.write({ [`${path}.tmp`]: text });
  Deno.renameSync(project.at(`${path}.tmp`), project.at(path));
}

Deno.test("a watch gives only what each change does", async () => {
  using project = generatedProject();
  const out = project.at("Baking"), stop = new AbortController();
  let loads = 0;
  const updates = watch(project.root, {
    signal: stop.signal,
    onProgress: ({ stage }) => void (loads += Number(stage === "loading")),
  });
  const after = async (change: () => void) => {
    change();
    const { value: update } = await updates.next();
    if ("failure" in update) return update.failure;
    using fresh = folderWith();
    const { diagnostics, summary } = await bake(project.root, {
      out: fresh.root,
    });
    assert.deepEqual(update.report.diagnostics, diagnostics);
    if (summary.errors === 0) assert.deepEqual(treeOf(out), treeOf(fresh.root));
    return [
      ...update.written,
      ...update.removed.map((path) => `- ${path}`),
      ...update.added.map((finding) => `+ ${brief(finding)}`),
      ...update.resolved.map((finding) => `- ${brief(finding)}`),
    ];
  };

  try {
    assert.ok((await after(() => {})).length > 30);
    assert.deepEqual(
      await after(() => saveByRename(project, CAMP, VERSIONS[CAMP][1])),
      [
        "Maps/camp.fomap-bin-server",
        "Maps/camp.fomap-bin-client",
        "+ map-entry Maps/road.fomap:7",
      ],
    );
    assert.deepEqual(await after(() => setVersion(project, CAMP, 0)), [
      "Maps/camp.fomap-bin-server",
      "Maps/camp.fomap-bin-client",
      "- map-entry Maps/road.fomap:7",
    ]);
    assert.equal(
      loads,
      1,
      "placements are rebaked with the game that is loaded",
    );

    assert.deepEqual(
      await after(() => setVersion(project, "Items/base.foitem", 3)),
      [
        "+ strict-values Items/base.foitem:2",
      ],
    );
    assert.deepEqual(
      await after(() => setVersion(project, "Items/base.foitem", 0)),
      [
        "- strict-values Items/base.foitem:2",
      ],
    );
    assert.deepEqual(
      await after(() => setVersion(project, "Art/art/deep/er/c.png", 1)),
      [
        "Art/art/deep/er/c.png",
        "Art/SpriteInfo/Art.foinfo",
      ],
    );
    assert.deepEqual(
      await after(() => Deno.removeSync(project.at("Art/notes.json"))),
      ["- Art/notes.json"],
    );
    assert.match(
      await after(() => project.write({ "fobake.json": "{" })),
      /fobake\.json: Not valid JSON/,
    );
    assert.deepEqual(
      await after(() => setVersion(project, "fobake.json", 0)),
      [],
    );
  } finally {
    stop.abort();
  }
  assert.equal((await updates.next()).done, true);
});
