import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { check, checkEach } from "../../src/check/check.ts";
import { review } from "../../src/check/review.ts";
import { selectPaths } from "../../src/loading/select_paths.ts";
import { formatMaps } from "../../src/mapper/format_maps.ts";
import { openProject } from "../../src/project/project.ts";
import { camp, item } from "../../src/rules/examples.ts";
import { DOOR, project, script } from "../../src/rules/object_id/examples.ts";
import { footprints } from "../../src/runtime/footprints.ts";
import {
  brief,
  fobake,
  type Folder,
  folderWith,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";

const COIN = Deno.readFileSync(join(OUTPOST, "Art/art/items/coin.png"));
const BAD_MAP = camp(item(1, "no_such_thing"));
const BAD_MAP_FINDING = "prototype-resolution Maps/camp.fomap:6";
const BAD_ID = { ...script("Door@'back'"), ...project("Overlay1=Game|.") };
const RUN = "Skookum/Object/Mind/run().sk";

async function findings(...paths: string[]): Promise<string[]> {
  return (await check(paths)).diagnostics.map(brief);
}

function link(folder: Folder, name: string, target: string): string {
  const type = Deno.statSync(target).isDirectory ? "dir" : "file";
  Deno.symlinkSync(target, folder.at(name), { type });
  return folder.at(name);
}

Deno.test("a folder above projects stands for them, and not for what lies beside them", async () => {
  using game = outpostWith(BAD_MAP);
  using folder = folderWith({ "docs/shot.png": "no image" });
  cpSync(game.root, folder.at("a"), { recursive: true });
  assert.deepEqual(await findings(folder.root), [BAD_MAP_FINDING]);

  cpSync(game.root, folder.at("more/b"), { recursive: true });
  folder.write(BAD_ID);
  const { diagnostics } = await check([folder.root]);
  assert.deepEqual(
    diagnostics.map((one) => [basename(one.project!), brief(one)]).sort(),
    [["a", BAD_MAP_FINDING], ["b", BAD_MAP_FINDING], [
      basename(folder.root),
      `unknown-id ${RUN}:3`,
    ]],
  );
});

Deno.test("a project inside another's folder is checked on its own", async () => {
  using inner = outpostWith(BAD_MAP);
  using outer = outpostWith();
  cpSync(inner.root, outer.at("Samples/one"), { recursive: true });
  assert.deepEqual(await findings(outer.at("Samples")), [BAD_MAP_FINDING]);
});

Deno.test("paths of several projects give one report for each", async () => {
  using a = outpostWith(BAD_MAP);
  using b = outpostWith(BAD_MAP);
  const paths = [a.at("Maps/camp.fomap"), b.at("Items"), a.at("Maps")];
  const parts = await Array.fromAsync(checkEach(paths));
  assert.deepEqual(
    parts.map((
      { root, report },
    ) => [root, report.summary.maps, report.summary.errors]),
    [[a.root, 4, 1], [b.root, 0, 0]],
  );
});

Deno.test("relative and linked paths lead to the project", async () => {
  using game = outpostWith(BAD_MAP);
  using away = folderWith();
  const map = game.at("Maps/camp.fomap");
  const paths = [
    relative(Deno.cwd(), map),
    `${game.root}/Items/../Maps/`,
    link(away, "game", game.root),
    link(away, "maps", game.at("Maps")),
    link(away, "camp.fomap", map),
    link(game, "Shortcut", game.at("Maps")),
  ];
  for (const path of paths) {
    assert.deepEqual(await findings(path), [BAD_MAP_FINDING], path);
  }
  assert.deepEqual(await findings(...paths), [BAD_MAP_FINDING]);
});

Deno.test("a file that is reached through a link is fixed", async () => {
  using game = outpostWith();
  using away = folderWith();
  const marked = { "Maps/camp.fomap": "\uFEFF[ProtoMap]\nSize = 20 16\n" };
  game.write(marked);
  const paths = [
    link(away, "camp.fomap", game.at("Maps/camp.fomap")),
    link(game, "Shortcut", game.at("Maps")),
  ];
  for (const path of paths) {
    game.write(marked);
    const { summary } = await review([path], { fix: true });
    assert.deepEqual(summary.fixed, { findings: 1, files: 1 }, path);
  }
});

Deno.test("the commands on maps find projects below a folder and behind a link", async () => {
  using game = outpostWith(BAD_MAP);
  using folder = folderWith({ "beside.fomap": "[Proto" });
  using away = folderWith();
  cpSync(game.root, folder.at("a"), { recursive: true });
  const expected = await footprints(game.root);
  assert.deepEqual(expected.diagnostics?.map(brief), [BAD_MAP_FINDING]);
  const formatted = await formatMaps([game.root], { check: true });
  for (const path of [folder.root, link(away, "maps", game.at("Maps"))]) {
    assert.deepEqual(await footprints(path), expected, path);
    assert.deepEqual(await formatMaps([path], { check: true }), formatted);
  }
  const { stdout } = fobake(["footprint", "."], { cwd: folder.root });
  assert.match(stdout, /^a.Maps.camp\.fomap:6:/m);

  cpSync(game.root, folder.at("b"), { recursive: true });
  const { diagnostics } = await footprints(folder.root);
  assert.deepEqual(diagnostics?.map((d) => basename(d.project!)), ["a", "b"]);
});

Deno.test("a file that no pack has is checked against the project", async () => {
  using game = outpostWith({
    "Drafts/camp.fomap": BAD_MAP["Maps/camp.fomap"],
    "Drafts/coin.fofrm": "frm = ../Art/art/items/coin.png\n",
    "Maps/sketch.png": "no image",
  });
  assert.deepEqual(await findings(game.root), []);
  assert.deepEqual(await findings(game.at("Drafts")), [
    "prototype-resolution Drafts/camp.fomap:6",
  ]);
  assert.deepEqual(await findings(game.at("Maps/sketch.png")), [
    "malformed-inputs Maps/sketch.png",
  ]);
});

Deno.test("loose files are named from the folder given, or from their own", async () => {
  using folder = folderWith({
    "a/x/bad.png": "no image",
    "a/y/Door.sk-ids": "'",
    "a/y/m.fomap": "[Proto",
  });
  assert.deepEqual(await findings(folder.at("a/x/bad.png")), [
    "malformed-inputs bad.png",
  ]);
  assert.deepEqual(await findings(folder.at("a/y/Door.sk-ids")), [
    "unterminated-symbol Door.sk-ids:1",
  ]);
  const all = [
    "malformed-inputs x/bad.png",
    "unterminated-symbol y/Door.sk-ids:1",
    "config-syntax y/m.fomap:1",
  ];
  assert.deepEqual(await findings(folder.at("a")), all);
  assert.deepEqual(
    await findings(folder.at("a/x/bad.png"), folder.at("a/y")),
    all,
  );
});

Deno.test("loose files honour the nearest fobake.json, and are named from it", async () => {
  using folder = folderWith({
    "fobake.json": JSON.stringify({
      ignore: ["art/old"],
      rules: { "image-format.validation.malformed-inputs": "warning" },
    }),
    "art/old/a.png": "no image",
    "art/b.png": "no image",
  });
  const { diagnostics } = await check([folder.at("art")]);
  assert.deepEqual(diagnostics.map(({ file, severity }) => [file, severity]), [[
    "art/b.png",
    "warning",
  ]]);
});

Deno.test("a loose FOFRM finds its images wherever they are", async () => {
  using folder = folderWith({
    "anim/a.fofrm":
      "count = 3\nfrm_0 = own.png\nfrm_1 = ..\\parts\\b.fofrm\nfrm_2 = ../anim/own.png\n",
    "anim/own.png": COIN,
    "anim/lost.fofrm": "frm = ../parts/deep/coim.png\n",
    "parts/b.fofrm": "frm = deep/coin.png\n",
    "parts/deep/coin.png": COIN,
  });
  const { diagnostics, summary } = await check([folder.at("anim/a.fofrm")]);
  assert.deepEqual([diagnostics, summary.sprites], [[], 1]);
  const inFolder = await check([folder.at("anim")]);
  assert.deepEqual(inFolder.diagnostics.map(brief), [
    "fofrm-reference lost.fofrm:1",
  ]);
  assert.match(inFolder.diagnostics[0].hint!, /parts\/deep\/coin\.png/);
});

Deno.test("one loose image lists no folder that it does not use", async () => {
  using folder = folderWith({
    "a.fofrm": "frm = used/a.png\n",
    "used/a.png": COIN,
    "used/more/b.png": COIN,
    "other/c.png": COIN,
  });
  const loose = await openProject(folder.root, undefined, {});
  const { files } = selectPaths(loose, [folder.at("a.fofrm")]).selection
    .extraImages!;
  assert.deepEqual(files.map(({ name }) => name), ["a.fofrm", "used/a.png"]);
});

Deno.test("a loose FRM has the palette and the directions beside it", async () => {
  using folder = folderWith({ "a.frm": frm(), "b.fr0": frm() });
  assert.deepEqual(await findings(folder.at("a.frm"), folder.at("b.fr0")), []);
  folder.write({ "a.pal": "short", "b.fr1": "short" });
  assert.deepEqual(await findings(folder.at("a.frm")), [
    "malformed-inputs a.frm",
  ]);
  assert.deepEqual(await findings(folder.at("b.fr0")), [
    "malformed-inputs b.fr0",
  ]);
});

/** One frame of one pixel. */
function frm(): Uint8Array {
  const view = new DataView(new ArrayBuffer(62 + 12 + 1));
  view.setUint32(0, 4);
  view.setUint16(8, 1);
  view.setUint32(58, 13);
  view.setUint16(62, 1);
  view.setUint16(64, 1);
  view.setUint32(66, 1);
  return new Uint8Array(view.buffer);
}

Deno.test("nothing-checked is for a path in which nothing is found", async () => {
  using folder = folderWith({
    "text/Object/a.txt": "",
    "ids/Door.sk-ids": "a",
  });
  assert.deepEqual(await findings(folder.at("ids")), []);
  assert.deepEqual(await findings(folder.at("text")), ["nothing-checked ."]);
  assert.deepEqual(
    await findings(folder.at("ids"), folder.at("text/Object/a.txt")),
    ["nothing-checked text/Object/a.txt"],
  );
  using game = outpostWith({ "Notes/a.txt": "", "Ids/Door.sk-ids": "a" });
  assert.deepEqual(await findings(game.at("Notes"), game.at("Ids")), [
    "nothing-checked Notes",
  ]);
});

Deno.test("SkookumScript in a game is checked with the game's configuration", async () => {
  using game = outpostWith({
    ...BAD_ID,
    "Engine/x.sk-ids": "",
    "Baking/x.sk-ids": "",
  });
  for (const path of ["", "Outpost.fomain", "Skookum"]) {
    assert.deepEqual(await findings(game.at(path)), [`unknown-id ${RUN}:3`]);
  }
  assert.deepEqual(await findings(game.at("Maps")), []);
  game.write({
    "fobake.json": '{ "rules": { "object-id.rule.unknown-id": "off" } }',
  });
  assert.deepEqual(await findings(game.root), []);
});

Deno.test("SkookumScript is found inside a pack's folder", async () => {
  using game = outpostWith({ "Items/deep/Door.sk-ids": "'" });
  assert.deepEqual(await findings(game.root), [
    "unterminated-symbol Items/deep/Door.sk-ids:1",
  ]);
});

Deno.test("a script is checked against its project, an id file alone", async () => {
  using folder = folderWith({
    ...BAD_ID,
    [`${DOOR}/Lamp.sk-ids`]: "a ",
    "loose.sk": "X@'x' X@='x'",
  });
  assert.deepEqual(await findings(folder.at(RUN)), ["unknown-id run().sk:3"]);
  assert.deepEqual(await findings(folder.at(DOOR, "Lamp.sk-ids")), [
    "trailing-space Lamp.sk-ids:1",
  ]);
  assert.equal(
    (await findings(folder.at("Skookum/Skookum-project.ini"))).length,
    3,
  );
  const { diagnostics, summary } = await check([folder.at("loose.sk")]);
  assert.deepEqual(diagnostics.map(brief), ["old-operator loose.sk:1"]);
  assert.ok(summary.notChecked[0].rules!.includes("object-id.rule.unknown-id"));
});
