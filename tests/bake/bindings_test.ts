// A rebake reads fewer scripts than a fresh bake, and must find the same.
import assert from "node:assert/strict";
import { bake } from "../../mod.ts";
import { LIMITS } from "../../src/limits.ts";
import { folderWith } from "../support/projects.ts";
import { generatedProject, item, map, VERSIONS } from "./edits.ts";
import { assertRebakeIsFresh, settledClock } from "./rebakes.ts";

const FITTING = "Ring(Item item, bool isFirst)";

const bell = (...functions: string[]) =>
  `namespace Bell {\n${
    functions.map((head) => `void ${head} {}\n`).join("")
  }}\n`;
const binding = (id: number, ...lines: string[]) =>
  map(
    "Size = 9 9",
    ...lines.map((line, at) => item(id + at, "$Proto = crate", line)),
  );
const RINGS = "InitScript = Bell::Ring";

/** Each step is some files to write, and how many errors a bake then finds. */
const CASES: Record<
  string,
  [Record<string, string | Uint8Array>, errors: number][]
> = {
  "a change to a bound function's signature": [
    [
      { "Scripts/A.fos": bell(FITTING), "Maps/den.fomap": binding(1, RINGS) },
      0,
    ],
    [{ "Scripts/A.fos": bell("Ring(Item item)") }, 1],
    [{ "Maps/den.fomap": binding(2, RINGS) }, 1],
    [{ "Scripts/A.fos": bell(FITTING) }, 0],
  ],
  "a binding of a function that fits another type of property": [
    [
      { "Scripts/A.fos": bell(FITTING), "Maps/den.fomap": binding(1, RINGS) },
      0,
    ],
    [{ "Maps/den.fomap": binding(1, "StaticScript = Bell::Ring") }, 1],
  ],
  "the loss of the fitting overload, which is in the longer of two scripts": [
    [{
      "Scripts/A.fos": bell("Ring(int n)"),
      "Scripts/B.fos": bell(FITTING),
      "Maps/den.fomap": binding(1, RINGS),
    }, 0],
    [{ "Items/extra.foitem": "[ProtoItem]\n" }, 0],
    [{ "Scripts/B.fos": bell(FITTING.replace("Ring", "Rang")) }, 1],
  ],
  "an unfit binding after one that had the scripts read in another order": [
    [{
      "Scripts/A.fos": bell(
        "Ring(int a_long_name_makes_this_the_longer_script_of_the_two)",
      ),
      "Scripts/B.fos": bell("Ring(bool b)") + "#define LOUD 1\n",
      "Scripts/C.fos":
        "namespace Horn { void Blow(Item item, bool isFirst) {} }\n" +
        bell("Ring(float f)"),
      "Maps/den.fomap": binding(1, "InitScript = Horn::Blow"),
    }, 0],
    [{ "Maps/den.fomap": binding(1, "InitScript = Horn::Blow", RINGS) }, 1],
  ],
};

for (const [what, steps] of Object.entries(CASES)) {
  Deno.test(`a rebake follows ${what}`, async () => {
    using project = generatedProject();
    using out = folderWith();
    for (const [files, errors] of steps) {
      project.write(files);
      const { summary } = await assertRebakeIsFresh(project, out);
      assert.equal(summary.errors, errors);
    }
  });
}

Deno.test("a rebake that needs no script still says that one cannot be read", async () => {
  using project = generatedProject();
  using out = folderWith();
  project.write({
    "Outpost.fomain": `${VERSIONS["Outpost.fomain"][0]}
[ResourcePack]\nName = More\nInputDirs = More\nBakers = AngelScript\n`,
    "More/Huge.fos": new Uint8Array(LIMITS.textBytes + 1),
    "Maps/den.fomap": binding(1, RINGS),
  });
  for (const weight of [1, 2]) {
    project.write({ "Maps/new.fomap": binding(1, `Weight = ${weight}`) });
    const { summary } = await assertRebakeIsFresh(project, out);
    const gap = summary.notChecked.find(({ what }) =>
      what === "function names"
    );
    assert.equal(gap?.reason, "a script cannot be read");
  }
});

Deno.test("an edit of a map opens the scripts only for a binding that is new", async () => {
  using _ = settledClock();
  using project = generatedProject();
  using out = folderWith();
  project.write({
    "Scripts/A.fos": bell(FITTING, FITTING.replace("Ring", "Toll")),
  });
  const opensScripts = async (edit: number, script: string) => {
    // With the clock ahead, an edit must change the size to show in the stamp.
    const text = binding(1, `InitScript = Bell::${script}`) + "\n".repeat(edit);
    project.write({ "Maps/new.fomap": text });
    const { openSync } = Deno, opened: string[] = [];
    Deno.openSync = (path, options) => {
      opened.push(String(path));
      return openSync(path, options);
    };
    const { diagnostics } = await bake(project.root, { out: out.root })
      .finally(() => Deno.openSync = openSync);
    assert.deepEqual(diagnostics.filter((d) => d.severity === "error"), []);
    return opened.some((path) => path.endsWith(".fos"));
  };
  assert.equal(await opensScripts(1, "Ring"), true);
  assert.equal(await opensScripts(2, "Ring"), false);
  assert.equal(await opensScripts(3, "Toll"), true);
  assert.equal(await opensScripts(4, "Ring"), false);
});
