import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { bake } from "../../mod.ts";
import { PROBED } from "../../src/schema/probes.ts";
import { watch, type WatchUpdate } from "../../src/watch/watch.ts";
import {
  brief,
  type Folder,
  folderWith,
  outpostWith,
} from "../support/projects.ts";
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
    const update: WatchUpdate = (await updates.next()).value;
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
      await after(() =>
        saveByRename(project, CAMP, VERSIONS[CAMP][1] as string)
      ),
      [
        "Maps/camp.fomap-bin-server",
        "Maps/camp.fomap-bin-client",
        "+ map-entry Maps/hall.fomap:4",
        "+ map-entry Maps/road.fomap:7",
      ],
    );
    assert.deepEqual(await after(() => setVersion(project, CAMP, 0)), [
      "Maps/camp.fomap-bin-server",
      "Maps/camp.fomap-bin-client",
      "- map-entry Maps/hall.fomap:4",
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

const YARD = "Maps/yard.fomap", BAKED_YARD = "Maps/yard.fomap-bin-server";
/** Only a failing test waits this long. */
const GIVE_UP_MS = 60_000;

/** A watch whose first bake is done. */
async function watching(project: Folder) {
  const stop = new AbortController();
  let loads = 0;
  const updates = watch(project.root, {
    signal: stop.signal,
    onProgress: ({ stage }) => void (loads += Number(stage === "loading")),
  });
  await updates.next();
  return {
    loads: () => loads,
    /** Makes a change while the watch waits, and reads on until the bake or failure expected. */
    async until(
      change: () => void,
      isExpected: RegExp | ((update: Baked) => boolean),
    ) {
      const timer = setTimeout(() => stop.abort(), GIVE_UP_MS);
      let next = updates.next();
      change();
      for (;; next = updates.next()) {
        const { done, value } = await next;
        assert.ok(!done, `The watch missed ${change}`);
        const isMet = isExpected instanceof RegExp
          ? "failure" in value && isExpected.test(value.failure)
          : "report" in value && isExpected(value);
        if (isMet) break;
      }
      clearTimeout(timer);
    },
    async [Symbol.asyncDispose]() {
      await updates.return(undefined);
    },
  };
}

type Baked = Extract<WatchUpdate, { report: unknown }>;
const writes = (path: string) => ({ written }: Baked) => written.includes(path);
const removes = (path: string) => (update: Baked) =>
  update.removed.includes(path);

let edits = 0;
/** A change to its placements alone. */
function withCrate(text: string): string {
  const id = 1000 + ++edits;
  return `${text}\n[$Name/Item]\n$Id = ${id}\n$Proto = crate\nHex = 1 1\n`;
}
const edit = (location: string) => () =>
  Deno.writeTextFileSync(location, withCrate(Deno.readTextFileSync(location)));

Deno.test("a watch follows an input folder that is replaced", async () => {
  using project = outpostWith();
  await using session = await watching(project);
  const { at } = project;
  for (
    const discard of [
      () => Deno.renameSync(at("Maps"), at("Old")),
      () => Deno.removeSync(at("Maps"), { recursive: true }),
    ]
  ) {
    await session.until(() => {
      cpSync(at("Maps"), at("New"), { recursive: true });
      edit(at("New/yard.fomap"))();
      discard();
      Deno.renameSync(at("New"), at("Maps"));
    }, writes(BAKED_YARD));
    // The first edit may be found by a bake that the swap still causes.
    await session.until(edit(at(YARD)), writes(BAKED_YARD));
    await session.until(edit(at(YARD)), writes(BAKED_YARD));
  }
});

Deno.test("a watch follows links, old and new", {
  ignore: Deno.build.os === "windows",
}, async () => {
  using project = outpostWith();
  using outside = folderWith({ "more/a.fomap": "[ProtoMap]\nSize = 9 9\n" });
  const yard = outside.at("yard.fomap"), late = outside.at("late/b.fomap");
  Deno.renameSync(project.at(YARD), yard);
  Deno.symlinkSync(yard, project.at(YARD));
  await using session = await watching(project);
  await session.until(edit(yard), writes(BAKED_YARD));

  const a = "Maps/a.fomap-bin-server", b = "Maps/b.fomap-bin-server";
  await session.until(
    () => Deno.symlinkSync(outside.at("more"), project.at("Maps/more")),
    writes(a),
  );
  await session.until(edit(outside.at("more/a.fomap")), writes(a));
  await session.until(
    () => Deno.symlinkSync(late, project.at("Maps/b.fomap")),
    ({ added }) => added.length > 0,
  );
  await session.until(
    () => outside.write({ "late/b.fomap": "[ProtoMap]\nSize = 9 9\n" }),
    writes(b),
  );
  await session.until(
    () => Deno.removeSync(project.at("Maps/more")),
    removes(a),
  );
});

Deno.test("a watch sees an engine that is checked out late", async () => {
  using project = outpostWith();
  Deno.mkdirSync(project.at("Engine"));
  await using session = await watching(project);
  await session.until(
    () => project.write({ [`Engine/${PROBED.entityProperties}`]: "" }),
    /Engine checkout declares no/,
  );
});

Deno.test("a watch restores outputs that are altered or deleted", async () => {
  using project = outpostWith();
  await using session = await watching(project);
  // A bake of one map does not look at the other outputs.
  await session.until(edit(project.at(YARD)), writes(BAKED_YARD));
  const out = project.at("Baking"), whole = treeOf(out);
  const coin = "Art/art/items/coin.png";
  for (
    const change of [
      () => project.write({ [`Baking/${coin}`]: "altered" }),
      () => Deno.removeSync(out, { recursive: true }),
      () => Deno.renameSync(out, project.at("Moved")),
      () => Deno.removeSync(`${out}/${coin}`),
    ]
  ) {
    await session.until(change, writes(coin));
    assert.deepEqual(treeOf(out), whole);
  }
});

Deno.test("a watch outlasts a folder that it cannot read", {
  ignore: Deno.build.os === "windows" || Deno.uid() === 0,
}, async () => {
  using project = outpostWith();
  const locked = project.at("Art/art/tiles");
  Deno.chmodSync(locked, 0);
  await using session = await watching(project);
  await session.until(
    () => Deno.chmodSync(locked, 0o755),
    ({ report }) => report.summary.errors === 0,
  );
  await session.until(
    () => Deno.copyFileSync(`${locked}/../items/coin.png`, `${locked}/new.png`),
    writes("Art/art/tiles/new.png"),
  );
});

Deno.test("editors' ways of saving need no new load of the game", async () => {
  using project = outpostWith();
  await using session = await watching(project);
  const yard = project.at(YARD);
  const put = Deno.writeTextFileSync, move = Deno.renameSync;
  const ways: Record<string, (text: string) => void> = {
    vimWithBackup(text) {
      put(project.at("Maps/4913"), "");
      Deno.removeSync(project.at("Maps/4913"));
      move(yard, `${yard}~`);
      put(yard, text);
    },
    sed(text) {
      put(project.at("Maps/sedAb12Cd"), text);
      move(project.at("Maps/sedAb12Cd"), yard);
    },
    jetBrains(text) {
      put(`${yard}___jb_tmp___`, text);
      move(yard, `${yard}___jb_old___`);
      move(`${yard}___jb_tmp___`, yard);
      Deno.removeSync(`${yard}___jb_old___`);
    },
  };
  for (const [name, save] of Object.entries(ways)) {
    await session.until(
      () => save(withCrate(Deno.readTextFileSync(yard))),
      writes(BAKED_YARD),
    );
    assert.equal(session.loads(), 1, name);
  }
});
