import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { bake, type BakeOptions } from "../../mod.ts";
import { type Folder, folderWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";
import { generatedProject, setVersion, VERSIONS } from "./edits.ts";

/** Bakes, and tells how much work was really done. */
async function rebake(project: Folder, out: Folder, options: BakeOptions = {}) {
  const work = { sprites: 0, maps: 0, prototypes: 0 };
  const { summary } = await bake(project.root, {
    ...options,
    out: out.root,
    onProgress({ stage, total }) {
      if (stage in work) work[stage] = total;
    },
  });
  return { work, ...summary.bake! };
}

async function assertFresh(project: Folder, out: Folder) {
  using fresh = folderWith();
  await bake(project.root, { out: fresh.root });
  assert.deepEqual(treeOf(out.root), treeOf(fresh.root));
}

const NOTHING = { sprites: 0, maps: 0, prototypes: 0 };

const EDITS: [what: string, path: string, version: number, work: object][] = [
  ["saving a file as it was", "Maps/camp.fomap", 0, {}],
  ["an image, and the FOFRMs that use it", "Art/art/x/b.png", 1, {
    sprites: 3,
  }],
  ["a new palette, and its FRM", "Art/art/x/dot.pal", 1, { sprites: 1 }],
  ["a copied file", "Art/notes.json", 1, { sprites: 1 }],
  ["a new archive member, but not its neighbour", "more.zip", 2, {
    sprites: 1,
  }],
  ["a script's body", "Scripts/Extra.fos", 1, {}],
  [
    "an ancestor, and the one map that places its heir",
    "Items/base.foitem",
    1,
    { prototypes: 1, maps: 1 },
  ],
  ["a map's entrance, and the maps that lead there", "Maps/camp.fomap", 1, {
    maps: 3,
  }],
  ["a new property", "Scripts/Extra.fos", 3, { prototypes: 1, maps: 6 }],
];

for (const [what, path, version, work] of EDITS) {
  Deno.test(`a rebake does only the work of ${what}`, async () => {
    using project = generatedProject();
    using out = folderWith();
    await rebake(project, out);
    setVersion(project, path, version);
    assert.deepEqual((await rebake(project, out)).work, {
      ...NOTHING,
      ...work,
    });
    await assertFresh(project, out);
    assert.deepEqual((await rebake(project, out)).work, NOTHING);
  });
}

/** Flips a file's contents and leaves its size and modification time as they were. */
function forge(location: string, contents: Uint8Array) {
  const { atime, mtime, size } = Deno.statSync(location);
  assert.equal(contents.length, size);
  Deno.writeFileSync(location, contents);
  Deno.utimeSync(location, atime!, mtime!);
}

for (const waitMs of [0, 1100]) {
  Deno.test(`an edit that keeps size and time is noticed after ${waitMs} ms`, async () => {
    using project = generatedProject();
    using out = folderWith();
    await rebake(project, out);
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    assert.deepEqual((await rebake(project, out)).work, NOTHING);
    forge(
      project.at("Items/base.foitem"),
      new TextEncoder().encode(VERSIONS["Items/base.foitem"][1]),
    );
    forge(project.at("Art/art/x/dot.frm"), VERSIONS["Art/art/x/dot.frm"][1]);
    const output = out.at("Maps/yard.fomap-bin-client");
    forge(output, Deno.readFileSync(output).reverse());
    await rebake(project, out);
    await assertFresh(project, out);
  });
}

Deno.test("a pack that was found untouched is still watched closely", async () => {
  const changes: ((project: Folder, out: Folder) => void)[] = [
    (project) => setVersion(project, "Art/art/x/dot.pal", 1),
    (project) => setVersion(project, "Art/art/deep/er/c.png", 1),
    (project) => setVersion(project, "more.zip", 1),
    (project) => Deno.removeSync(project.at("Art/notes.json")),
    (project) =>
      forge(
        project.at("Art/art/x/dot.frm"),
        VERSIONS["Art/art/x/dot.frm"][1] as Uint8Array,
      ),
    (_, out) => Deno.removeSync(out.at("Art/SpriteInfo/Art.foinfo")),
    (_, out) => forge(out.at("Art/notes.json"), new Uint8Array(2)),
  ];
  await Promise.all(changes.map(async (change) => {
    using project = generatedProject();
    using out = folderWith();
    setVersion(project, "Art/art/x/pair.fofrm", 2);
    const first = await bake(project.root, { out: out.root });
    await new Promise((resolve) => setTimeout(resolve, 1100));
    const sealing = await bake(project.root, { out: out.root });
    assert.deepEqual(await bake(project.root, { out: out.root }), sealing);
    assert.deepEqual(sealing.diagnostics, first.diagnostics);
    change(project, out);
    await rebake(project, out);
    await assertFresh(project, out);
  }));
});

Deno.test("--force does all the work again", async () => {
  using project = generatedProject();
  using out = folderWith();
  const first = await rebake(project, out);
  assert.deepEqual(await rebake(project, out, { force: true }), first);
});

const DAMAGE: Record<string, (cache: string) => void> = {
  "cut short": (cache) =>
    eachPage(cache, (bytes) => bytes.subarray(0, bytes.length >> 1)),
  "changed in one digit": (cache) =>
    eachPage(
      cache,
      (bytes) =>
        bytes.with(bytes.findLastIndex((b) => b > 0x30 && b <= 0x39), 0x30),
    ),
  "of a later version": (cache) =>
    eachPage(cache, (bytes) => bytes.with(13, 0x39)),
  "a plain file": (cache) => {
    Deno.removeSync(cache, { recursive: true });
    Deno.writeTextFileSync(cache, "mine");
  },
};

function eachPage(cache: string, damage: (bytes: Uint8Array) => Uint8Array) {
  for (const { name } of Deno.readDirSync(cache)) {
    if (!name.endsWith(".page")) continue;
    Deno.writeFileSync(
      `${cache}/${name}`,
      damage(Deno.readFileSync(`${cache}/${name}`)),
    );
  }
}

for (const [how, damage] of Object.entries(DAMAGE)) {
  Deno.test(`a cache that is ${how} is rebuilt`, async () => {
    using project = generatedProject();
    using out = folderWith();
    const { work } = await rebake(project, out);
    damage(out.at(".fobake"));
    assert.deepEqual((await rebake(project, out)).work, work);
    assert.deepEqual((await rebake(project, out)).work, NOTHING);
    await assertFresh(project, out);
  });
}

Deno.test("another project's cache deletes nothing", async () => {
  using project = generatedProject();
  using out = folderWith();
  await rebake(project, out);
  using other = folderWith({
    "Other.fomain":
      "[ResourcePack]\nName = Art\nInputDirs = Data\nBakers = RawCopy\n",
    "Data/a.ini": "",
  });
  assert.equal((await rebake(other, out)).removed, 0);
  assert.ok(existsSync(out.at("Art/art/x/a.png")));
});

Deno.test("a copied output folder still loses the outputs of a deleted source", async () => {
  using project = generatedProject();
  using out = folderWith();
  using copy = folderWith();
  await rebake(project, out);
  cpSync(out.root, copy.root, { recursive: true });
  Deno.removeSync(project.at("Art/notes.json"));
  const { written, removed } = await rebake(project, copy);
  assert.deepEqual({ written, removed }, { written: 0, removed: 1 });
  await assertFresh(project, copy);
});
