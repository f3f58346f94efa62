// What a rebake takes on trust from its cache, and where it must not.
import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { bake, check } from "../../mod.ts";
import { presentStampOf } from "../../src/bake/stamp.ts";
import { listFiles, StampSurvey } from "../../src/bake/stamp_survey.ts";
import { LIMITS } from "../../src/limits.ts";
import { type Folder, folderWith } from "../support/projects.ts";
import {
  config,
  generatedProject,
  item,
  LINKS,
  map,
  setVersion,
} from "./edits.ts";
import { assertRebakeIsFresh, settledClock } from "./rebakes.ts";

function pagesIn(out: Folder): string[] {
  return Array.from(Deno.readDirSync(out.at(".fobake")), ({ name }) => name)
    .filter((name) => name.endsWith(".page")).map((name) => `.fobake/${name}`)
    .sort();
}

for (const fate of ["lost", "left from an earlier bake"]) {
  Deno.test(`a rebake is right with any one page ${fate}`, async () => {
    using _ = settledClock();
    let pages = 1;
    for (let at = 0; at < pages; at++) {
      using project = generatedProject();
      using out = folderWith();
      await bake(project.root, { out: out.root });
      pages = pagesIn(out).length;
      const page = out.at(pagesIn(out)[at]), earlier = Deno.readFileSync(page);
      setVersion(project, "Items/base.foitem", 1);
      setVersion(project, "Art/art/x/b.png", 1);
      await bake(project.root, { out: out.root });
      if (fate === "lost") Deno.removeSync(page);
      else Deno.writeFileSync(page, earlier);
      project.write({
        "Maps/camp.fomap":
          Deno.readTextFileSync(project.at("Maps/camp.fomap")) +
          item(7, "$Proto = post"),
      });
      await assertRebakeIsFresh(project, out);
    }
    assert.ok(
      pages >= 5,
      "the ledger, the content, its texts, a pack and its seal",
    );
  });
}

Deno.test("the stamps of one clone do not vouch for another", async () => {
  using _ = settledClock();
  using first = generatedProject();
  using second = generatedProject();
  using out = folderWith();
  setVersion(second, "Art/art/x/b.png", 1);
  setVersion(second, "Items/base.foitem", 1);
  for (const project of [first, second, first]) {
    await assertRebakeIsFresh(project, out);
  }
});

Deno.test("a prototype that a map's entrance makes unsound is not taken as sound", async () => {
  using project = generatedProject();
  using out = folderWith();
  const gates = (tag: string) =>
    map("Size = 9 9", item(1, "$Proto = gate", `Tag = ${tag}`));
  project.write({
    "fobake.json": config({
      entries: { ...LINKS.entries, pairs: "Doors" },
      rules: { "content.rule.map-entry": "error" },
    }),
    "Scripts/Doors.fos": "///@ Property Location Server hstring[] Doors\n",
    "Maps/keep.fomap": gates("west"),
    "Maps/keep.foloc": "[ProtoLocation]\nDoors = keep west\n",
  });
  const errors = [];
  for (const tag of ["west", "east", "west"]) {
    project.write({ "Maps/keep.fomap": gates(tag) });
    errors.push((await assertRebakeIsFresh(project, out)).summary.errors);
  }
  assert.deepEqual(errors, [0, 1, 0]);
});

for (const pauseMs of [0, 500]) {
  Deno.test(`a survey has every stamp, with its worker ${pauseMs} ms ahead`, async () => {
    using folder = folderWith({ a: "1", b: "22", c: "333" });
    const lists = [5000, 0, 1, 3000].map((length) =>
      Array.from({ length }, (_, at) => "abcd"[at % 4])
    );
    const listed = lists.map((paths) => listFiles(folder.root, paths));
    const survey = new StampSurvey(listed);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const found = listed.map((list) => Array.from(survey.stampsOf(list)));
    survey.close();
    assert.deepEqual(
      found,
      lists.map((paths) =>
        paths.map((path) => presentStampOf(folder.at(path)))
      ),
    );
  });
}

Deno.test("an archive's member past the limit of text is refused before it is unpacked", async () => {
  using project = generatedProject();
  const huge = new Uint8Array(LIMITS.textBytes + 1);
  project.write({ "mod.zip": zipSync({ "huge.foitem": huge }, { level: 1 }) });
  const { diagnostics } = await check([project.root]);
  const found = diagnostics.find(({ file }) => file === "mod.zip/huge.foitem");
  assert.equal(found?.rule, "project.rule.limit");
  assert.match(found.message, /^The member/);
});

Deno.test("kept tags serve an edit of a map, and give way to an edit of a tag", async () => {
  using _ = settledClock();
  using project = generatedProject();
  using out = folderWith();
  // A new property, a broken tag, and the script as it was.
  for (const version of [3, 5, 0]) {
    setVersion(project, "Scripts/Extra.fos", version);
    await assertRebakeIsFresh(project, out);
    for (const edge of [1, 22]) {
      const crate = item(1, "$Proto = crate", `Edge = ${edge}`);
      project.write({ "Maps/new.fomap": map("Size = 9 9", crate) });
      const { summary } = await assertRebakeIsFresh(project, out);
      assert.equal(summary.errors === 0, version === 3);
    }
  }
});
