import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import {
  formatMaps,
  type FormatOptions,
} from "../../src/mapper/format_maps.ts";
import type { RewriteReport } from "../../src/mapper/rewrite_report.ts";
import { critter, item } from "../../src/rules/examples.ts";
import { brief, fobake, folderWith, outpostWith } from "../support/projects.ts";
import { latin1, meaningOf, readLatin1 } from "./support.ts";

const CAMP = "Maps/camp.fomap";
const ANCHOR = anchor("camp", "Size = 20 16");

function anchor(name: string, ...lines: string[]): string {
  return ["[ProtoMap]", `$Name = ${name}`, ...lines].join("\n");
}

/** Sections as the mapper joins them. */
function saved(...sections: string[]): string {
  return sections.map((section) => `${section}\n\n`).join("");
}

/** Formats a map, and sees that it means the same and is then left alone. */
async function format(text: string, options: FormatOptions = {}) {
  using project = outpostWith({ [CAMP]: latin1(text) });
  const meaning = await meaningOf(project);
  const { diagnostics } = await formatMaps([project.at(CAMP)], options);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(await meaningOf(project), meaning);
  const again = await formatMaps([project.at(CAMP)], {
    ...options,
    check: true,
  });
  assert.deepEqual([again.changes, again.diagnostics], [[], []]);
  return readLatin1(project.at(CAMP));
}

const LINES: [
  name: string,
  prototype: string,
  before: string[],
  after: string[],
][] = [
  ["sorts keys by byte", "coin", [
    "_z = 1",
    "Tiny = 3",
    "$Tag = a",
    "Count = 2",
  ], ["$Tag = a", "Count = 2", "Tiny = 3", "_z = 1"]],
  ["drops what the prototype has", "crate", [
    "Weight = 0x28",
    "Hex = 0 0",
    "Tiny = 0",
    "Label =",
  ], []],
  [
    "keeps an override back to zero",
    "crate",
    ["Lock.Difficulty = 0", "Loot ="],
    ["Lock.Difficulty = 0", "Loot = "],
  ],
  ["keeps both sides' properties", "coin", ["Secret = a", "Cursor = b"], [
    "Cursor = b",
    "Secret = a",
  ]],
  ["uses current names", "coin", ["Mass = 3"], ["Weight = 3"]],
  ["spells values as the mapper", "coin", [
    "Lock = 1",
    "Material = 7",
    'Tag = "a"',
    "Wear = .50f",
  ], ["Lock = True", "Material = Steel", "Tag = a", "Wear = 0.5"]],
  ["loses no digit", "coin", ["Purity = 0.12345678912"], [
    "Purity = 0.12345678912",
  ]],
  [
    "joins appended values",
    "coin",
    ["Keywords = a \\", "  b", "Keywords += c"],
    ["Keywords = a b c"],
  ],
  ["gives each cell a line", "coin", ['MultihexMesh = "2 0" "4  0"'], [
    "MultihexMesh = \\",
    ' "2 0" \\',
    ' "4 0"',
  ]],
  ["keeps bytes that are not UTF-8", "coin", [
    'Tag = "\xe0\xa0"',
    "# \xa0",
    "Label=\xff",
  ], ["# \xa0", "Label = \xff", 'Tag = "\xe0\xa0"']],
  ["moves comments with their key", "coin", [
    "# tiny",
    "Tiny = 3   # three",
    "",
    "# count",
    "Count = 2",
    "# end",
  ], ["# count", "Count = 2", "# tiny", "Tiny = 3 # three", "# end"]],
  ["keeps the comments of a dropped key", "coin", [
    "Tiny = 3",
    "# above",
    "Count = 1 # beside",
  ], ["# above", "# beside", "Tiny = 3"]],
  ["takes no quoted # for a comment", "coin", ['Label = "a # b" # c'], [
    'Label = "a # b" # c',
  ]],
  ["keeps lines that the engine drops", "coin", [
    "Tiny = 3",
    "junk",
    "Count = 2",
  ], ["junk", "Count = 2", "Tiny = 3"]],
  ["keeps a swallowed line swallowed", "coin", [
    "Tiny = 3",
    "# a \\",
    "Price = 1",
    "Count = 2",
  ], ["# a \\", "Price = 1", "Count = 2", "Tiny = 3"]],
  ["lets no comment swallow a line", "coin", [
    "Tiny = 3",
    "Count = 2 # a \\",
    "",
  ], ["Count = 2 # a \\", "", "Tiny = 3"]],
  ["comments out an overridden value", "coin", [
    "Count = 5",
    "Count = 1",
    "Tiny = 3",
    "Tiny = 3",
  ], ["# Count = 5", "Tiny = 3"]],
  ["comments out a name that loses", "coin", ["Weight = 2", "Mass = 1"], [
    "# Mass = 1",
    "Weight = 2",
  ]],
];

for (const [name, prototype, before, after] of LINES) {
  Deno.test(`fmt ${name}`, async () => {
    assert.equal(
      await format(saved(ANCHOR, item(1, prototype, ...before))),
      saved(ANCHOR, item(1, prototype, ...after)),
    );
  });
}

Deno.test("fmt puts children after their owners, with their comments", async () => {
  const guard = critter(1, "guard"),
    raider = `# Raiders\n\n# one\n${critter(2, "raider")}`;
  const knife = item(
    3,
    "knife",
    "CritterId = 1",
    "Ownership = CritterInventory",
  );
  const crate = item(4, "crate", "Hex = 1 1", "# locked").replace(
    "]",
    "]  # by the gate",
  );
  const coin = item(5, "coin", "ContainerId = 4", "Ownership = ItemContainer");
  const cart = item(6, "cart", "Hex = 5 5");
  assert.equal(
    await format(
      `# File\n\n${
        saved(ANCHOR, crate, cart, guard, raider, coin, knife)
      }# End`,
    ),
    `# File\n\n${saved(ANCHOR, guard, knife, raider, crate, coin, cart)}# End`,
  );
});

Deno.test("fmt writes the names and ids that the loader gives", async () => {
  const unnumbered = "[camp/Item]\n$Proto = old_crate";
  assert.equal(
    await format(
      `\n${
        saved(
          unnumbered,
          "[ProtoMap]\nDanger = 0\nSize = 20 16",
          item(7, "coin"),
          critter(7, "guard"),
        )
      }`,
    ),
    saved(ANCHOR, critter(7, "guard"), item(8, "crate"), item(9, "coin")),
  );
});

Deno.test("fmt keeps CRLF and a byte-order mark", async () => {
  const windows = (text: string) =>
    `\xef\xbb\xbf${text.replaceAll("\n", "\r\n")}`;
  assert.equal(
    await format(
      windows(
        saved(
          ANCHOR,
          item(1, "coin", "# a \\", "b", 'MultihexMesh = "2 0" "4 0" # c'),
        ),
      ),
    ),
    windows(
      saved(
        ANCHOR,
        item(
          1,
          "coin",
          "# a \\",
          "b",
          "MultihexMesh = \\",
          ' "2 0" \\',
          ' "4 0" # c',
        ),
      ),
    ),
  );
});

Deno.test("fmt does not revive a line that the file ends in", async () => {
  assert.equal(
    await format(`${ANCHOR}\nDanger = 1 \\`),
    `${saved(ANCHOR)}Danger = 1 \\`,
  );
});

Deno.test("fmt accepts a file without its last, blank line", async () => {
  assert.equal(await format(`${ANCHOR}\n`), `${ANCHOR}\n`);
  assert.equal(await format(ANCHOR), saved(ANCHOR));
});

Deno.test("fmt flattens inherited properties and texts", async () => {
  const base = anchor(
    "base",
    "$Text engl = Base",
    "$Text russ = Baza",
    "Danger = 3",
    "Size = 9 9",
  );
  assert.equal(
    await format(
      saved(
        base,
        anchor(
          "camp",
          "$Parent = base # why",
          "$Text engl = Camp",
          "Danger = 0",
        ),
      ),
    ),
    saved(
      base,
      anchor(
        "camp",
        "# why",
        "$Text engl = Camp",
        "$Text russ = Baza",
        "Size = 9 9",
      ),
    ),
  );
});

Deno.test("fmt leaves an anchor what its heirs need", async () => {
  const wild = anchor("wild", "Danger = 3", "Size = 9 9");
  const calm = (...lines: string[]) => anchor("calm", ...lines, "Size = 9 9");
  const text = saved(
    wild,
    calm("Danger=0"),
    anchor("camp", "$Parent = wild calm"),
  );
  assert.equal(
    await format(text, { maps: ["calm"] }),
    text.replace("r=0", "r = 0"),
  );
  assert.equal(
    await format(text),
    saved(wild, calm(), anchor("camp", "Size = 9 9")),
  );
});

Deno.test("fmt --map leaves sibling maps byte for byte", async () => {
  const sibling = "\n# den\n[ProtoMap]\n$Name=den\r\nSize=9 9\n";
  const coin = "[$Name/Item] # c\n$Proto=coin\n$Id=1\n\n\n";
  const stray = "[camp/Item]\n$Id = 1\n$Proto = cart\n";
  assert.equal(
    await format(
      `${sibling}${stray}${coin}${ANCHOR}\n[den/Item]\n$Proto=cart`,
      { maps: ["camp"] },
    ),
    `${sibling}${coin}${saved(ANCHOR, item(1, "cart"))}[den/Item]\n$Proto=cart`,
  );
});

const REFUSED: [
  name: string,
  line: string,
  files: Record<string, string>,
  finding: string,
][] = [
  ["an odd mesh", 'MultihexMesh = "1 1" "2"', {}, `multihex-mesh ${CAMP}:8`],
  ["a flat header", "[Item]", {}, `closed-section-set ${CAMP}:8`],
  ["a fault that is turned off", "Nope = 1", {
    "fobake.json":
      '{"engine": "2026-08", "rules": {"map-format.rule.property-overrides": "off"}}',
  }, `property-overrides ${CAMP}:8`],
  ["a prototype in doubt", "", {
    "Items/axe.foitem": "[ProtoItem]\nCount = many\n",
  }, "strict-values Items/axe.foitem:2"],
  ["a prototype declared twice", "", {
    "Items/b.foitem": "[ProtoItem]\n$Name = axe\n",
  }, "identity-per-type Items/b.foitem:2"],
  [
    "a value that no line can hold",
    "_a = b \\ # c",
    {},
    `mapper-round-trip ${CAMP}`,
  ],
];

for (const [name, line, files, finding] of REFUSED) {
  Deno.test(`fmt refuses a map with ${name}, and formats the others`, async () => {
    const text = saved(ANCHOR, item(1, "axe", line, "Tiny=1"));
    using project = outpostWith({
      [CAMP]: text,
      "Items/axe.foitem": "[ProtoItem]\n",
      ...files,
    });
    const { diagnostics, changes, refused } = await formatMaps([project.root]);
    assert.deepEqual(diagnostics.map(brief), [finding]);
    assert.deepEqual([refused, changes.length], [[CAMP], 2]);
    assert.equal(readLatin1(project.at(CAMP)), text);
  });
}

Deno.test("fmt refuses lines that end in CR alone", async () => {
  using project = outpostWith({ [CAMP]: "[ProtoMap]\rSize = 9 9\r" });
  const { diagnostics, changes } = await formatMaps([project.at(CAMP)]);
  assert.deepEqual([diagnostics.map(brief), changes], [[
    `config-syntax ${CAMP}:1`,
  ], []]);
});

Deno.test("fmt refuses every map while prototypes are out of sight", async () => {
  using project = outpostWith();
  Deno.removeSync(project.at("Critters"), { recursive: true });
  using loose = folderWith({ "camp.fomap": "[ProtoMap]\nSize=9 9\n" });
  for (
    const [{ root }, reason] of [[project, /absent/], [
      loose,
      /no project/,
    ]] as const
  ) {
    const { diagnostics, changes } = await formatMaps([root]);
    assert.deepEqual([changes, diagnostics.length], [[], 1]);
    assert.match(diagnostics[0].message, reason);
  }
});

Deno.test("fmt passes over the files that the configuration ignores", async () => {
  using project = outpostWith({
    "fobake.json": '{"engine": "2026-08", "ignore": ["Maps/y*"]}',
  });
  const { changes, summary } = await formatMaps([project.root]);
  assert.deepEqual(changes, [{ file: "Maps/house.fomap" }]);
  assert.deepEqual(summary.notChecked.map(({ count }) => count), [1]);
});

Deno.test("fmt --check names the rule that a map breaks", async () => {
  const rulesOf = async (text: string) => {
    using project = outpostWith({ [CAMP]: text });
    return (await formatMaps([project.at(CAMP)], { check: true })).diagnostics
      .map(brief);
  };
  const [coin, guard] = [item(1, "coin"), critter(2, "guard")];
  assert.deepEqual(await rulesOf(saved(ANCHOR, coin, guard)), [
    `normalized-order ${CAMP}:9`,
  ]);
  assert.deepEqual(await rulesOf(saved(ANCHOR, guard, `${coin}\nCount = 1`)), [
    `mapper-round-trip ${CAMP}:9`,
  ]);
  assert.deepEqual(await rulesOf(`\n${saved(ANCHOR)}`), [
    `mapper-round-trip ${CAMP}:1`,
  ]);
});

Deno.test("fobake fmt --check prints a diff and writes nothing", () => {
  using project = outpostWith();
  const run = (...args: string[]) =>
    fobake(["fmt", ...args], { cwd: project.root });
  const { code, stdout } = run("--check");
  assert.equal(code, 1);
  assert.match(stdout, /^--- a\/Maps\/house.fomap\n[^]*^-\$Parent = cellar$/m);
  assert.equal(
    JSON.parse(run("--check", "--format", "json").stdout).changes.length,
    2,
  );
  const misspelt = run("--map", "atic");
  assert.equal(misspelt.code, 2);
  assert.match(misspelt.stderr, /Did you mean attic/);
  assert.equal(run("Items").code, 1);
  assert.equal(run().code, 0);
  assert.equal(run("--check").code, 0);
});

Deno.test("fmt tells two projects in one folder apart", () => {
  using game = outpostWith({
    [CAMP]: saved(ANCHOR, item(1, "crat", "Hex = 1 1")),
  });
  using both = folderWith();
  for (const name of "ab") {
    cpSync(game.root, both.at(name), { recursive: true });
  }
  const args = ["fmt", ".", "--check", "--format", "json"];
  const { diagnostics, changes, refused }: RewriteReport = JSON.parse(
    fobake(args, { cwd: both.root }).stdout,
  );
  assert.deepEqual(refused, [`a/${CAMP}`, `b/${CAMP}`]);
  assert.equal(diagnostics.filter(({ file }) => file === CAMP).length, 2);
  assert.equal(new Set(changes.map(({ file }) => file[0])).size, 2);
  for (const { file, diff } of changes) {
    assert.ok(diff!.startsWith(`--- a/${file}\n+++ b/${file}\n@@`));
  }
});
