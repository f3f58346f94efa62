import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { existsSync } from "node:fs";
import { bake, check } from "../../mod.ts";
import {
  brief,
  folderWith,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";
import { generatedProject, setVersion } from "./edits.ts";

const COIN = Deno.readFileSync(`${OUTPOST}/Art/art/items/coin.png`);
const FOMAIN = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`);

for (const force of [false, true]) {
  Deno.test(`only fobake's own orphans are deleted${force ? ", with --force too" : ""}`, async () => {
    using project = generatedProject();
    const foreign = {
      "Scripts/Scripts.fos-bin-server": "the engine's",
      "Maps/old.fomap-bin-server": "the engine's",
      "Art/art/x/mine.png": "the user's",
    };
    using out = folderWith(foreign);
    await bake(project.root, { out: out.root });
    const replaced = "Art/art/x/outer.fofrm";
    out.write({
      [replaced]: new Uint8Array(Deno.statSync(out.at(replaced)).size),
    });
    for (
      const path of [
        "Art/notes.json",
        "Art/art/x/outer.fofrm",
        "Maps/road.fomap",
      ]
    ) {
      Deno.removeSync(project.at(path));
    }
    const before = Object.keys(treeOf(out.root));
    await bake(project.root, { out: out.root, force });
    assert.deepEqual(
      before.filter((path) => !existsSync(out.at(path))).sort(),
      [
        "Art/notes.json",
        "Maps/road.fomap-bin-client",
        "Maps/road.fomap-bin-server",
      ],
    );
  });
}

const HIDDEN: Record<string, (project) => void> = {
  "an absent archive": (project) => Deno.removeSync(project.at("more.zip")),
  "a damaged archive": (project) => project.write({ "more.zip": "PK" }),
  "an absent folder": (project) =>
    Deno.renameSync(project.at("Maps"), project.at("Gone")),
  "a broken anchor": (project) =>
    project.write({ "Maps/road.fomap": "[ProtoMpa]\n" }),
  "an emptied map": (project) => project.write({ "Maps/road.fomap": "" }),
  "an emptied .fomain": (project) => project.write({ "Outpost.fomain": "" }),
  "a broken tag": (project) => setVersion(project, "Scripts/Extra.fos", 5),
};

for (const [cause, hide] of Object.entries(HIDDEN)) {
  Deno.test(`${cause} costs no output`, async () => {
    using project = generatedProject();
    using out = folderWith();
    await bake(project.root, { out: out.root });
    const before = Object.keys(treeOf(out.root));
    hide(project);
    assert.ok((await bake(project.root, { out: out.root })).summary.errors > 0);
    assert.deepEqual(Object.keys(treeOf(out.root)).sort(), before.sort());
  });
}

Deno.test("--pack leaves the other packs alone", async () => {
  using project = generatedProject();
  using out = folderWith();
  await bake(project.root, { out: out.root });
  const before = treeOf(out.root);
  Deno.removeSync(project.at("Maps/road.fomap"));
  setVersion(project, "Art/notes.json", 1);
  await bake(project.root, { out: out.root, packs: ["Art"] });
  const after = treeOf(out.root);
  assert.deepEqual(
    Object.keys(before).filter((path) => before[path] !== after[path]),
    ["Art/notes.json"],
  );
});

Deno.test("an error withholds its own outputs and those that rest on it, and no others", async () => {
  using project = generatedProject();
  using out = folderWith();
  setVersion(project, "Items/base.foitem", 3);
  const { diagnostics } = await bake(project.root, { out: out.root });
  assert.deepEqual(diagnostics.map(brief), [
    "strict-values Items/base.foitem:2",
  ]);
  const written = Object.keys(treeOf(out.root)).filter((path) =>
    path.endsWith("-server")
  );
  assert.deepEqual(
    written.sort(),
    ["attic", "cellar", "hall", "road", "vault", "yard"].map((map) =>
      `Maps/${map}.fomap-bin-server`
    ),
  );
});

Deno.test("a rule that is off does not make a bake write wrong bytes", async () => {
  using project = outpostWith({
    "fobake.json":
      '{"engine": "2026-08", "rules": {"prototype-format.rule.strict-values": "off"}}',
    "Items/axe.foitem": "[ProtoItem]\nWeight = x\n",
  });
  using out = folderWith();
  assert.equal((await check([project.root])).summary.errors, 0);
  assert.equal((await bake(project.root, { out: out.root })).summary.errors, 1);
  assert.ok(!existsSync(out.at("Protos")));
});

const withArchive = (...members: string[]) => ({
  "Outpost.fomain": FOMAIN.replace(
    "InputDirs = Art",
    "InputDirs = Art\nInputFiles = more.zip",
  ),
  "more.zip": zipSync(Object.fromEntries(members.map((path) => [path, COIN]))),
});

const UNSAFE: Record<string, [files: object, findings: string[]]> = {
  "a member above the pack": [withArchive("../../evil.png"), [
    "unsafe-path more.zip/../../evil.png",
  ]],
  "a member with backslashes": [withArchive("..\\..\\evil.png"), [
    "unsafe-path more.zip/../../evil.png",
  ]],
  "an absolute member": [withArchive("/evil.png"), [
    "unsafe-path more.zip//evil.png",
  ]],
  "a member on a drive": [withArchive("C:/evil.png"), [
    "unsafe-path more.zip/C:/evil.png",
  ]],
  "a map's name": [{ "Maps/a.fomap": "[ProtoMap]\n$Name = ..\\..\\evil\n" }, [
    "unsafe-path Maps/a.fomap:2",
  ]],
  "a map's name with slashes": [{
    "Maps/a.fomap": "[ProtoMap]\n$Name = ../../evil\n",
  }, ["identifier-characters Maps/a.fomap:2"]],
  "a pack's name": [{
    "Outpost.fomain": FOMAIN.replace("Name = Art", "Name = ../evil"),
  }, ["unsafe-path Outpost.fomain:17"]],
  "a pack named as the cache": [{
    "Outpost.fomain": FOMAIN.replace("Name = Art", "Name = .fobake"),
  }, ["unsafe-path Outpost.fomain:17"]],
  "outputs that differ in case": [withArchive("art/items/COIN.png"), [
    "output-collision more.zip/art/items/COIN.png",
  ]],
  "an output where a folder belongs": [withArchive("a.png", "a.png/b.png"), [
    "output-collision more.zip/a.png",
  ]],
  "maps that differ in case": [
    { "Maps/z.fomap": "[ProtoMap]\n$Name = Yard\n" },
    ["output-collision Maps/z.fomap:2"],
  ],
};

for (const [what, [files, findings]] of Object.entries(UNSAFE)) {
  Deno.test(`${what} is an error, and nothing is written outside`, async () => {
    using project = outpostWith(files);
    using around = folderWith();
    const { diagnostics } = await bake(project.root, {
      out: around.at("a/b/out"),
    });
    assert.deepEqual(diagnostics.map(brief), findings);
    assert.deepEqual((await check([project.root])).diagnostics, diagnostics);
    assert.deepEqual(
      Object.keys(treeOf(around.root)).filter((path) =>
        !path.startsWith("a/b/out/")
      ),
      [],
    );
  });
}

for (const link of ["Art", "Art/art/items", "Art/SpriteInfo", "Maps"]) {
  Deno.test(`a link at ${link} that leads outside is an error`, async () => {
    using out = folderWith({ "Art/art/keep": "" });
    using outside = folderWith();
    if (existsSync(out.at(link))) {
      Deno.removeSync(out.at(link), { recursive: true });
    }
    Deno.symlinkSync(outside.root, out.at(link), { type: "dir" });
    const { diagnostics } = await bake(OUTPOST, { out: out.root });
    assert.deepEqual(diagnostics.map(({ rule }) => rule), [
      "project.rule.unsafe-path",
    ]);
    assert.deepEqual(treeOf(outside.root), {});
  });
}

Deno.test("links in place of an output or of the cache are replaced, not followed", async () => {
  using out = folderWith({ "Maps/keep": "" });
  using outside = folderWith({ "mine": "mine" });
  const before = treeOf(outside.root);
  Deno.symlinkSync(outside.at("mine"), out.at("Maps/yard.fomap-bin-server"));
  Deno.symlinkSync(outside.root, out.at(".fobake"), { type: "dir" });
  assert.equal((await bake(OUTPOST, { out: out.root })).summary.errors, 0);
  assert.deepEqual(Array.from(Deno.readDirSync(outside.root)).length, 1);
  assert.deepEqual(treeOf(outside.root), before);
});

Deno.test("a bake into the project's own folder does not overwrite its sources", async () => {
  using project = outpostWith();
  const before = treeOf(project.at("Art"));
  const { diagnostics } = await bake(project.root, { out: project.root });
  assert.ok(
    diagnostics.some(({ rule }) => rule === "project.rule.unsafe-path"),
  );
  assert.deepEqual(treeOf(project.at("Art")), before);
});

Deno.test("the project's output folder is no input, though an input holds it", async () => {
  using project = folderWith({
    "A.fomain":
      "[ResourcePack]\nName = Data\nInputDirs = .\nBakers = RawCopy\n",
    "a.ini": "",
  });
  await bake(project.root);
  await bake(project.root);
  assert.deepEqual(Object.keys(treeOf(project.at("Baking"))), ["Data/a.ini"]);
});

for (const name of ["../packs", "../../../../Notes"]) {
  Deno.test(`a pack that is left to the engine moves nothing, though named ${name}`, async () => {
    using project = outpostWith({
      "Outpost.fomain": FOMAIN.replace("Name = Scripts", `Name = ${name}`),
      "a/b/c/Notes/mine.txt": "",
    });
    using fresh = folderWith();
    await bake(OUTPOST, { out: fresh.root });
    const sources = treeOf(project.root);
    await bake(project.root, { out: project.at("a/b/c/Out") });
    const outputs = Object.entries(treeOf(fresh.root))
      .map(([path, contents]) => [`a/b/c/Out/${path}`, contents]);
    const after = Object.entries(treeOf(project.root))
      .filter(([path]) => !path.includes("/.fobake/"));
    assert.deepEqual(Object.fromEntries(after), {
      ...sources,
      ...Object.fromEntries(outputs),
    });
  });
}

Deno.test("a pack's folder may be a link to one that the bake has yet to make", async () => {
  using out = folderWith();
  Deno.symlinkSync("Protos", out.at("Maps"), { type: "dir" });
  await bake(OUTPOST, { out: out.root });
  assert.ok(existsSync(out.at("Protos/yard.fomap-bin-server")));
});

Deno.test("an output that stands where others need a folder is an error", async () => {
  const members = [
    "a.png",
    "a.png b.png",
    "A.png/c/d.png",
    "e.png",
    "e.png.png",
  ];
  using project = outpostWith({
    "Outpost.fomain": FOMAIN.replace(
      "InputDirs = Art",
      "InputDirs = Art\nInputFiles = more.zip",
    ),
    "more.zip": zipSync(
      Object.fromEntries(members.map((name) => [name, COIN])),
    ),
  });
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(({ rule, file }) => [rule, file]), [
    ["project.rule.output-collision", "more.zip/a.png"],
  ]);
});
