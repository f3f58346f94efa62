import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { review, type ReviewOptions } from "../../src/check/review.ts";
import { axe, camp, item } from "../../src/rules/examples.ts";
import {
  brief,
  fobake,
  type Folder,
  folderWith,
  outpostWith,
} from "../support/projects.ts";

const NAME = "fobake-baseline.json";
const bad = (id: number, name = "crat") => item(id, name, `Hex = ${id} 1`);
const good = (id: number) => bad(id, "crate");

async function accepting(files: Record<string, string | Uint8Array>) {
  const project = outpostWith(files);
  await review([project.root], { updateBaseline: true });
  return project;
}

async function found({ root }: Folder, options?: ReviewOptions) {
  return (await review([root], options)).diagnostics.map(brief);
}

Deno.test("accepted findings stay so when lines move and are respaced", async () => {
  using project = await accepting({
    ...camp(bad(1), bad(2)),
    "Art/art/broken.png": "no picture",
  });
  const moved = camp(good(3), "# A remark", bad(7), good(4), bad(1));
  const text = moved["Maps/camp.fomap"] as string;
  project.write({
    "Maps/camp.fomap": text.replaceAll("\n", "\r\n").replaceAll(" = ", "=\t"),
  });
  const { diagnostics, summary } = await review([project.root]);
  assert.deepEqual([diagnostics, summary.errors], [[], 0]);
  assert.equal(summary.baselines?.[0].accepted, 3);
  assert.equal((await found(project, { baseline: false })).length, 3);
});

Deno.test("a finding whose message follows other lines stays accepted", async () => {
  const twin = item(1, "crate", "Hex = 9 9");
  using project = await accepting(camp(good(1), twin));
  project.write(camp(good(1), good(2), good(3), twin));
  assert.deepEqual(await found(project), []);
});

Deno.test("one repeat more is new, and is reported at its own line", async () => {
  using project = await accepting(camp(bad(1), bad(2)));
  const orders = [[3, 1, 2], [1, 3, 2], [1, 2, 3]];
  for (const [index, ids] of orders.entries()) {
    project.write(camp(...ids.map((id) => bad(id))));
    assert.deepEqual(await found(project), [
      `prototype-resolution Maps/camp.fomap:${6 + 5 * index}`,
    ]);
  }
});

Deno.test("a mended finding does not pay for another", async () => {
  using project = await accepting(camp(bad(1)));
  project.write({
    ...camp(bad(1, "crab")),
    "Maps/fort.fomap": camp(bad(1))["Maps/camp.fomap"],
  });
  const { diagnostics, summary } = await review([project.root]);
  assert.deepEqual(diagnostics.map(({ file }) => file), [
    "Maps/camp.fomap",
    "Maps/fort.fomap",
  ]);
  assert.equal(summary.baselines?.[0].gone, 1);
});

Deno.test("checking one file leaves the entries of the others", async () => {
  using project = await accepting({ ...camp(bad(1)), ...axe("Wieght = 1") });
  project.write(camp(good(1)));
  const map = [project.at("Maps/camp.fomap")];
  assert.equal((await review(map)).summary.baselines?.[0].gone, 1);
  await review(map, { updateBaseline: true });
  const { findings } = JSON.parse(Deno.readTextFileSync(project.at(NAME)));
  assert.deepEqual(findings.map((e: { file: string }) => e.file), [
    "Items/axe.foitem",
  ]);
});

Deno.test("moving lines does not change the file", async () => {
  using project = await accepting(camp(bad(1), bad(2, "crab")));
  const before = Deno.readTextFileSync(project.at(NAME));
  project.write(camp(good(3), bad(2, "crab"), bad(1)));
  await review([project.root], { updateBaseline: true });
  assert.equal(Deno.readTextFileSync(project.at(NAME)), before);
});

Deno.test("each project has its own baseline", async () => {
  using one = await accepting(camp(bad(1)));
  using two = outpostWith(camp(bad(1)));
  const { summary } = await review([one.root, two.root]);
  assert.deepEqual([summary.errors, summary.baselines?.length], [1, 1]);
});

Deno.test("a run that checks nothing is never accepted", async () => {
  using folder = folderWith();
  const options = { baseline: folder.at(NAME), updateBaseline: true };
  assert.equal((await review([folder.root], options)).summary.errors, 1);
});

const DAMAGED: [contents: string, message: RegExp][] = [
  ["", /The file is empty/],
  ['{"version": 1, "findings": [', /Not valid JSON/],
  ["{\n<<<<<<< HEAD\n}", /Unresolved merge conflict/],
  ["[]", /Expected a JSON object/],
  ['{"findings": []}', /The key "version" is missing/],
  ['{"version": 2, "other": 1}', /A newer fobake wrote this file in format 2/],
  [
    '{"version": 1, "findings": [{}]}',
    /findings\[0\]: The key "file" is missing/,
  ],
];

Deno.test("a damaged or newer baseline is refused, and never replaced", async () => {
  using project = outpostWith();
  for (const [contents, message] of DAMAGED) {
    project.write({ [NAME]: contents });
    for (const updateBaseline of [false, true]) {
      await assert.rejects(found(project, { updateBaseline }), {
        name: "RunError",
        message,
      });
    }
    assert.equal(Deno.readTextFileSync(project.at(NAME)), contents);
  }
});

Deno.test("the command fails only on what a named baseline lacks", () => {
  using project = outpostWith(camp(bad(1)));
  const run = (...args: string[]) =>
    fobake(["check", "--baseline", "debt.json", ...args], {
      cwd: project.root,
    });
  assert.match(run().stderr, /No such baseline: debt.json/);
  assert.deepEqual([run("--update-baseline").code, run().code], [0, 0]);
  assert.ok(!existsSync(project.at(NAME)));
  project.write(camp(bad(1), bad(2)));
  const { code, stdout } = run();
  assert.equal(code, 1);
  assert.match(stdout, /The baseline debt.json accepts 1 finding\n1 error/);
});

Deno.test("object ids have a baseline too", async () => {
  using tree = folderWith({
    "fobake.json": "{}",
    "Door/Door.sk-ids": "a\na\n",
  });
  await review([tree.root], { updateBaseline: true });
  tree.write({ "Door/Door.sk-ids": "b\na\na\nb\n" });
  const { diagnostics } = await review([tree.at("Door/Door.sk-ids")]);
  assert.deepEqual(diagnostics.map(brief), ["duplicate-id Door/Door.sk-ids:4"]);
});

Deno.test("an update keeps the entries that it could not check", async () => {
  using project = await accepting({
    ...camp(bad(1), bad(2, "wel")),
    "Items/odd.foitem": "[ProtoItem]\nWeight = x\n",
  });
  Deno.renameSync(project.at("Items"), project.at("Away"));
  project.write(camp(bad(1), good(2)));
  assert.equal((await review([project.root])).summary.baselines?.[0].gone, 1);
  await review([project.root], { updateBaseline: true });
  Deno.renameSync(project.at("Away"), project.at("Items"));
  assert.deepEqual(await found(project), []);

  project.write(camp(bad(1), bad(2, "wel")));
  assert.equal((await found(project)).length, 1, "a mended line's entry goes");
});
