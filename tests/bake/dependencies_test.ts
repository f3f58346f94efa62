// Edits that reach a result by a way that is easy to overlook.
import assert from "node:assert/strict";
import { bake } from "../../mod.ts";
import { folderWith } from "../support/projects.ts";
import {
  config,
  generatedProject,
  item,
  LINKS,
  map,
  setVersion,
  VERSIONS,
} from "./edits.ts";
import { assertRebakeIsFresh } from "./rebakes.ts";

/** `null` deletes a file. */
type Files = Record<string, string | null>;

const fomain = VERSIONS["Outpost.fomain"][0] as string;
const placing = (...lines: string[]) => map("Size = 9 9", item(1, ...lines));
const NAMES_A_GHOST: Files = {
  "Scripts/Link.fos": "///@ Property Item Server ProtoItem Twin\n",
  "Maps/den.fomap": placing("$Proto = crate", "Twin = ghost"),
};

const CASES: [what: string, before: Files, edit: Files][] = [
  // The second map is read into the buffer that the first one has left.
  ["edits of two maps that place one prototype", {
    "Items/door.foitem": "[ProtoItem]\nCursor = camp\nTag = west\n",
    "Maps/a.fomap": placing("$Proto = door"),
    "Maps/b.fomap": placing("$Proto = door"),
  }, {
    "Maps/a.fomap": placing("$Proto = door", "Weight = 1"),
    "Maps/b.fomap": placing("$Proto = door", "#".repeat(5000), "Weight = 1"),
  }],
  ["the deletion of a faulty prototype that a map names", {
    ...NAMES_A_GHOST,
    "Items/ghost.foitem": "[ProtoItem]\nWeight = x\n",
  }, { "Items/ghost.foitem": null }],
  ["the deletion of a misspelt section that a map names", {
    ...NAMES_A_GHOST,
    "Items/ghost.foitem": "[ProtoIten]\n",
  }, { "Items/ghost.foitem": null }],
  ["a copy of a map that takes its id", {
    "Maps/den.fomap": map("$Name = den\nSize = 9 9", item(1, "$Proto = crate")),
  }, {
    "Maps/a.fomap": map("$Name = den\nSize = 9 9", item(2, "$Proto = crate")),
  }],
  ["the first appearance of the entrances' prototype", {
    "Items/gate.foitem": null,
    "Maps/camp.fomap": placing("$Proto = post"),
  }, { "Items/gate.foitem": "[ProtoItem]\nStatic = true\n" }],
  ["the first name in a set", {
    "fobake.json": config({
      ...LINKS,
      rules: { "content.rule.nothing-checked": "off" },
    }),
    "Tags/north.txt": null,
    "Tags/south.txt": null,
    "Maps/den.fomap": placing("$Proto = crate", "Password = west"),
  }, { "Tags/north.txt": "" }],
  ["a file that hides a map from one of its packs", {
    "Outpost.fomain":
      `${fomain}\n[ResourcePack]\nName = Extra\nInputDirs = Maps Over\nBakers = Map\n`,
    "Over/readme.txt": "",
    "Maps/den.fomap": placing("$Proto = crate"),
  }, { "Over/den.fomap": map("$Name = lair\nSize = 9 9") }],
];

for (const [what, before, edit] of CASES) {
  Deno.test(`a rebake follows ${what}`, async () => {
    using project = generatedProject();
    using out = folderWith();
    for (const files of [before, edit]) {
      for (const [path, text] of Object.entries(files)) {
        if (text === null) Deno.removeSync(project.at(path));
        else project.write({ [path]: text });
      }
      await assertRebakeIsFresh(project, out);
    }
  });
}

Deno.test("a rebake follows a setting that is kept in another file", async () => {
  using project = generatedProject();
  using out = folderWith();
  project.write({
    "Outpost.fomain":
      `Baking.AllowRepeatedProtoParents = $FILE{repeats}\n${fomain}`,
    "repeats": "True",
    "fobake.json": config({ engine: "2026-10" }),
    "Items/twice.foitem": "[ProtoItem]\n$Parent = post base\n",
  });
  const before = await bake(project.root, { out: out.root });
  project.write({ "repeats": "False" });
  const after = await assertRebakeIsFresh(project, out);
  assert.equal(after.summary.errors, before.summary.errors + 1);
});

for (
  const [path, version] of [["Maps/camp.fomap", 1], [
    "Scripts/Extra.fos",
    3,
  ]] as const
) {
  Deno.test(`an edit of ${path} during a bake leaves no trace once it is undone`, async () => {
    using project = generatedProject();
    using out = folderWith();
    await bake(project.root, {
      out: out.root,
      onProgress({ stage }) {
        if (stage === "loading") setVersion(project, path, version);
      },
    });
    setVersion(project, path, 0);
    await assertRebakeIsFresh(project, out);
  });
}
