import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { bake } from "../../mod.ts";
import type { Example } from "../../src/diagnostics/rule.ts";
import { listFolder } from "../../src/project/disk.ts";
import type { Aspect } from "../../src/report/change.ts";
import {
  type ReportOptions,
  writeReport,
} from "../../src/report/write_report.ts";
import {
  fobake,
  type Folder,
  folderWith,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";
import { edited, OUTPOST_BAKED, pngOf, REARRANGED_YARD } from "./support.ts";

const RED = [255, 0, 0, 255];

function pathsIn({ root }: Folder): string[] {
  return listFolder(root, root).map(({ path }) => path);
}

async function changesOf(
  { root }: { root: string },
  options: ReportOptions = {},
) {
  using out = folderWith();
  const report = await writeReport(root, {
    against: OUTPOST_BAKED,
    out: out.root,
    ...options,
  });
  return report.changes!;
}

async function briefChangesOf(
  project: { root: string },
  options?: ReportOptions,
) {
  return (await changesOf(project, options)).map(({ state, path }) =>
    `${state} ${path}`
  );
}

const sheet = (head: string, frames = "frm_0 = a.png\nfrm_1 = a.png") => ({
  "Art/art/x.fofrm": `count = 2\n${head}\n${frames}\n`,
});
const image = (...pixels: number[][]) => ({ "Art/art/a.png": pngOf(pixels) });
const SIX = [0, 1, 2, 3, 4, 5].map((at) =>
  `[dir_${at}]\nfrm_0 = a.png\nfrm_1 = a.png`
);
const ASPECTS: [name: string, Example, Aspect[]][] = [
  ["a wider picture", image(RED, RED), ["size"]],
  ["another colour", image([0, 0, 255, 255]), ["colour"]],
  ["alpha that stays above the hit value", image([255, 0, 0, 128]), ["alpha"]],
  ["alpha that falls to it", image([255, 0, 0, 127]), ["alpha", "hit mask"]],
  ["another fps", sheet("fps = 5"), ["cadence"]],
  ["an offset", sheet("offs_y = 1"), ["offsets"]],
  ["motion", sheet("next_x_1 = 4"), ["offsets"]],
  ["a frame fewer", { "Art/art/x.fofrm": "frm = a.png\nfps = 0" }, [
    "frames",
    "cadence",
  ]],
  ["all directions", sheet("", SIX.join("\n")), ["directions"]],
];

for (const [name, files, aspects] of ASPECTS) {
  Deno.test(`report names the change of ${name}`, async () => {
    using project = outpostWith({ ...image(RED), ...sheet("") });
    using baked = folderWith();
    await bake(project.root, { out: baked.root });
    project.write(files);
    const changes = await changesOf(project, { against: baked.root });
    assert.deepEqual(changes.at(-1), {
      kind: "sprite",
      path: "Art/art/x.fofrm",
      source: "Art/art/x.fofrm",
      state: "changed",
      aspects,
    });
  });
}

Deno.test("report lists the placements added, removed, moved and changed", async () => {
  using project = outpostWith(REARRANGED_YARD);
  const [yard, ...others] = await changesOf(project);
  assert.deepEqual(others, []);
  assert.equal(yard.path, "Maps/yard");
  assert.deepEqual(yard.placements, {
    added: [{ id: "15", prototype: "crate", hex: [16, 20] }],
    removed: [{ id: "14", prototype: "cart", hex: [1, 25] }],
    moved: [{ id: "11", prototype: "well", hex: [23, 18], from: [21, 16] }],
    changed: [{
      id: "4",
      prototype: "coin",
      properties: [{ name: "Count", before: "250", after: "7" }],
    }],
  });
});

Deno.test("report tells what is new, gone and broken", async () => {
  using project = outpostWith({
    ...image(RED),
    "Art/art/items/crate.png": "not a picture",
    "Maps/camp.fomap":
      "[ProtoMap]\nSize = 4 4\n[$Name/Item]\n$Id = 1\n$Proto = coin\nHex = 1 1\n",
  });
  using baked = folderWith();
  cpSync(OUTPOST_BAKED, baked.root, { recursive: true });
  Deno.copyFileSync(
    baked.at("Art/art/items/coin.png"),
    baked.at("Art/art/old.png"),
  );
  baked.write({
    "Maps/old.fomap-bin-server": "",
    "Maps/old.fomap-bin-client": "",
  });
  assert.deepEqual(
    await briefChangesOf(project, { against: baked.root, side: "client" }),
    [
      "added Art/art/a.png",
      "withheld Art/art/items/crate.png",
      "removed Art/art/old.png",
      "added Maps/camp",
      "removed Maps/old",
      "changed Protos/Protos.fopro-bin-client",
    ],
  );
});

Deno.test("report says why a baked file cannot be compared", async () => {
  using baked = folderWith();
  cpSync(OUTPOST_BAKED, baked.root, { recursive: true });
  const damaged = [
    "Art/art/items/coin.png",
    "Maps/yard.fomap-bin-server",
    "Protos/Protos.fopro-bin-client",
  ];
  for (const path of damaged) Deno.truncateSync(baked.at(path), 20);
  const changes = await changesOf({ root: OUTPOST }, { against: baked.root });
  assert.equal(changes.length, 3);
  for (const { detail } of changes) {
    assert.match(detail!, /^The baked file cannot be read: /);
  }
});

Deno.test("report compares the sprites that are there when an archive is absent", async () => {
  using project = outpostWith({
    ...edited("Outpost.fomain", [
      "InputDirs = Art",
      "InputDirs = Art\nInputFiles = far.zip",
    ]),
    "Art/art/items/coin.png": pngOf([RED]),
  });
  Deno.removeSync(project.at("Art/art/items/crate.png"));
  assert.deepEqual(await briefChangesOf(project), [
    "changed Art/art/items/coin.png",
  ]);
});

Deno.test("report limits itself to the packs that a side gets", async () => {
  const pack = (name: string) =>
    `[ResourcePack]\nName = ${name}\nInputDirs = ${name}\n${name}Only = True\nBakers = Image\n\n`;
  using project = outpostWith({
    ...edited("Outpost.fomain", [
      "[ResourcePack]",
      `${pack("Server")}${pack("Mapper")}[ResourcePack]`,
    ]),
    "Server/s.png": "not a picture",
    "Mapper/m.png": pngOf([RED]),
    ...image(RED),
    // Only the server's file has critters.
    ...edited("Maps/yard.fomap", ["Dir = 90", "Dir = 150"]),
  });
  const expected = {
    server: [1, 1, ["Maps/yard", "Server/s.png"]],
    client: [21, 0, ["Art/art/a.png"]],
    mapper: [22, 0, ["Art/art/a.png", "Mapper/m.png", "Maps/yard"]],
  };
  for (const side of ["server", "client", "mapper"] as const) {
    using out = folderWith();
    const whole = await writeReport(project.root, { out: out.root, side });
    const { changes, summary } = await writeReport(project.root, {
      out: out.root,
      side,
      against: OUTPOST_BAKED,
    });
    assert.equal(summary.errors, whole.summary.errors);
    assert.deepEqual([
      whole.site.sprites,
      summary.errors,
      changes!.map(({ path }) => path),
    ], expected[side]);
  }
});

Deno.test("report replaces an earlier one and keeps the user's files", async () => {
  const own = { "notes.txt": "mine", "data/mine.js": "mine" };
  using out = folderWith(own);
  await writeReport(OUTPOST, { out: out.root });
  Deno.copyFileSync(out.at("index.html"), out.at("kept.html"));
  assert.ok(pathsIn(out).includes("data/records-0.js"));
  await writeReport(OUTPOST, { out: out.root, against: OUTPOST_BAKED });
  assert.deepEqual(pathsIn(out), [
    "changes.json",
    ...["changes", "findings", "mine", "site", "uses"].map((name) =>
      `data/${name}.js`
    ),
    "index.html",
    "kept.html",
    "notes.txt",
  ]);
});

for (
  const path of [
    "index.html",
    "changes.json",
    "data/records-3.js",
    "data/site.js/inside",
  ]
) {
  Deno.test(`report writes nothing where the user has ${path}`, async () => {
    using out = folderWith({ [path]: "mine" });
    await assert.rejects(
      writeReport(OUTPOST, { out: out.root }),
      /is in the way/,
    );
    assert.deepEqual(pathsIn(out), [path]);
    assert.equal(Deno.readTextFileSync(out.at(path)), "mine");
  });
}

Deno.test("fobake report prints the changes, as text and as JSON", () => {
  using project = outpostWith({
    ...REARRANGED_YARD,
    "Art/art/items/coin.png": pngOf([RED]),
  });
  using out = folderWith();
  const args = [
    "report",
    project.root,
    "--against",
    OUTPOST_BAKED,
    "--out",
    out.root,
  ];
  const { code, stdout } = fobake(args);
  assert.equal(code, 0);
  assert.deepEqual(stdout.split("\n"), [
    "changed  Art/art/items/coin.png: size",
    "changed  Maps/yard: 1 added, 1 removed, 1 moved, 1 changed",
    "2 changes, 0 errors, 0 warnings",
    `Open ${out.at("index.html")}`,
    "",
  ]);
  const { changes } = JSON.parse(fobake([...args, "--format", "json"]).stdout);
  assert.equal(changes.length, 2);
  assert.deepEqual(
    JSON.parse(Deno.readTextFileSync(out.at("changes.json"))).changes,
    changes,
  );
});

Deno.test("fobake report exits with 1 for errors, and with 2 for a wrong call", () => {
  using project = outpostWith({ "Art/art/items/coin.png": "" });
  using out = folderWith();
  const args = ["report", project.root, "--out", out.root];
  const wrong = fobake([...args, "--against", project.at("nowhere")]);
  assert.equal(wrong.code, 2);
  assert.match(wrong.stderr, /No such folder/);
  assert.deepEqual(pathsIn(out), []);
  assert.equal(fobake(args).code, 1);
  assert.ok(pathsIn(out).includes("index.html"));
});
