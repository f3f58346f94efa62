import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { bake, check } from "../../mod.ts";
import { brief, outpostWith } from "../support/projects.ts";

function outpostWhere(written: string, instead: string) {
  const project = outpostWith();
  const text = Deno.readTextFileSync(project.at("Outpost.fomain"));
  assert.ok(text.includes(written));
  const edit = () =>
    project.write({ "Outpost.fomain": text.replace(written, instead) });
  return { ...project, edit };
}

const SLIPS: [written: string, instead: string, line: number, hint: string][] =
  [
    ["= Image", "= Imgae", 20, "Did you mean Image?"],
    ["= Image", "= image", 20, "Write Image: only letter case differs"],
    ["= Image", "= Image,RawCopy", 20, "Separate bakers with spaces alone"],
    ["= Proto\n", "= Protos\n", 25, "Did you mean Proto?"],
    ["InputDirs = Art", "InputDir = Art", 18, "Did you mean InputDirs?"],
    [
      "[ResourcePack]\nName = Art",
      "[ResourcePak]\nName = Art",
      16,
      "Did you mean ResourcePack?",
    ],
  ];

for (const [written, instead, line, hint] of SLIPS) {
  Deno.test(`${JSON.stringify(instead)} is one error, and keeps the outputs`, async () => {
    using project = outpostWhere(written, instead);
    await bake(project.root);
    project.edit();
    const { diagnostics, summary } = await bake(project.root);
    assert.deepEqual(diagnostics.map(brief), [
      `settings Outpost.fomain:${line}`,
    ]);
    assert.deepEqual([diagnostics[0].hint, summary.errors], [hint, 1]);
    for (
      const kept of ["Art/art/walls/wall.tga", "Protos/Protos.fopro-bin-server"]
    ) {
      assert.ok(existsSync(project.at("Baking", kept)), kept);
    }
  });
}

Deno.test("a game's own bakers are no fault, and an unknown key is a warning", async () => {
  using project = outpostWhere(
    "= Image",
    "= Image Images Dialog Mono\nColour = red",
  );
  project.edit();
  const { diagnostics, summary } = await bake(project.root);
  assert.deepEqual(diagnostics.map(brief), ["settings Outpost.fomain:21"]);
  assert.equal(summary.errors, 0);
  assert.ok(existsSync(project.at("Baking/Art/art/walls/wall.tga")));
});

Deno.test("maps that ProtoFileExtensions leaves out are a warning", async () => {
  using project = outpostWhere(" fomap ", " ");
  project.edit();
  for (const path of [project.root, project.at("Maps/yard.fomap")]) {
    const { diagnostics } = await check([path]);
    assert.deepEqual(
      diagnostics.filter(({ severity }) => severity === "warning").map((
        { hint },
      ) => hint),
      ["Add fomap to Baking.ProtoFileExtensions"],
    );
  }
});

Deno.test("a Map pack without a map file is a warning", async () => {
  using project = outpostWhere("InputDirs = Maps\n", "InputDirs = Art\n");
  project.edit();
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(({ message }) => message), [
    "The pack Maps has no prototype or map file",
  ]);
});
