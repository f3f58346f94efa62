// One fault in a script is one finding; what rests on it is not checked.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { check } from "../../mod.ts";
import { brief, OUTPOST, outpostWith } from "../support/projects.ts";

const SCRIPT = "Scripts/Outpost.fos";
const TEXT = Deno.readTextFileSync(join(OUTPOST, SCRIPT));
const USER = { "Scripts/User.fos": "///@ Property Item Common Dice Luck\n" };

const CASES: [name: string, script: string, line: number][] = [
  ["a type without a scope", TEXT.replace("Common Recipe", "Recipe"), 12],
  ["an unknown field type", TEXT.replace("= int32", "= int99"), 11],
  ["an entry without a value", TEXT.replace("Steel = 7", "Steel = x"), 6],
  ["half a migration rule", TEXT.replace("old_crate crate", "old_crate"), 54],
];

for (const [name, script, line] of CASES) {
  Deno.test(`a script with ${name} is one finding`, async () => {
    using project = outpostWith({ [SCRIPT]: script, ...USER });
    const { diagnostics, summary } = await check([project.root]);
    assert.deepEqual(diagnostics.map(brief), [`schema ${SCRIPT}:${line}`]);
    assert.ok(summary.notChecked.some(({ count }) => count));
  });
}

Deno.test("a script that cannot be read is one finding", {
  ignore: Deno.build.os === "windows",
}, async () => {
  using project = outpostWith(USER);
  Deno.removeSync(project.at(SCRIPT));
  Deno.symlinkSync("gone.fos", project.at(SCRIPT));
  const { diagnostics, summary } = await check([project.root]);
  assert.deepEqual(diagnostics.map(brief), [`schema ${SCRIPT}:1`]);
  assert.deepEqual(
    summary.notChecked.map(({ what }) => what),
    ["prototype names", "property names", "function names"],
  );
});

Deno.test("a script in UTF-16 is one finding", async () => {
  const text = Buffer.from(`\uFEFF${TEXT}`, "utf16le");
  using project = outpostWith({ [SCRIPT]: text, ...USER });
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(brief), [`schema ${SCRIPT}:1`]);
});

Deno.test("the same unknown type in two tags is two findings", async () => {
  using project = outpostWith({
    "Scripts/A.fos":
      "///@ Property Item Common int33 A\n///@ Property Item Common int33 B\n",
  });
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(({ line }) => line), [1, 2]);
});

Deno.test("absent scripts are warnings, and a former id is not checked", async () => {
  using project = outpostWith();
  Deno.removeSync(project.at("Scripts"), { recursive: true });
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(brief), [
    "absent-input Outpost.fomain:8",
    "absent-input Outpost.fomain:13",
  ]);
});

Deno.test("a script that is named has its own findings, and no other's", async () => {
  using project = outpostWith({
    "Scripts/A.fos": "///@ Property Item Common int33 A\n",
  });
  const found = async (path: string) =>
    (await check([project.at(path)])).diagnostics.map(brief);
  assert.deepEqual(await found("Scripts/A.fos"), ["schema Scripts/A.fos:1"]);
  assert.deepEqual(await found("Scripts"), ["schema Scripts/A.fos:1"]);
  assert.deepEqual(await found(SCRIPT), []);
});
