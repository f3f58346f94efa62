import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import { readSettings } from "../../src/project/settings.ts";
import { ConfigParser } from "../../src/syntax/config_parser.ts";
import { brief, bytesOf, folderWith } from "../support/projects.ts";

const PACK = "[ResourcePack]\nName = Maps\n";
const VARIABLES: Record<string, string> = {
  "ENV OUT": "out",
  "FILE v.txt": "7",
};

function read(text: string) {
  const faults: string[] = [];
  const settings = readSettings(
    new ConfigParser().parse("Game.fomain", bytesOf(text)),
    (kind, name) => VARIABLES[`${kind} ${name}`],
    ({ at, message }) => {
      faults.push(
        `${
          typeof at === "string" ? at : at.source.lineOf(at.start)
        }: ${message}`,
      );
    },
  );
  return { ...settings, faults };
}

type Read = ReturnType<typeof read>;

const SETTINGS: [
  name: string,
  lines: string,
  key: keyof Read,
  value: unknown,
][] = [
  ["the engine's default", "", "prototypeExtensions", ["fopro"]],
  [
    "a list that replaces it",
    "Baking.ProtoFileExtensions = a b",
    "prototypeExtensions",
    ["a", "b"],
  ],
  [
    "a list that extends it",
    "Baking.ProtoFileExtensions = +a",
    "prototypeExtensions",
    ["fopro", "a"],
  ],
  [
    "a text without its quotes",
    'BakeOutput = "My Out"',
    "bakeOutput",
    "My Out",
  ],
  [
    "a text that extends the default",
    "BakeOutput = +x",
    "bakeOutput",
    "Baking x",
  ],
  [
    "a text that extends its other name's",
    "Baking.BakeOutput = +b\nBakeOutput = a",
    "bakeOutput",
    "a b",
  ],
  [
    "a switch that is added",
    "SpriteMesh.Enabled = +0",
    "spriteMeshing",
    undefined,
  ],
  ["a name without its group", "BakeOutput = b", "bakeOutput", "b"],
  [
    "the name that sorts last, of both",
    "Baking.BakeOutput = a\nBakeOutput = b",
    "bakeOutput",
    "a",
  ],
  [
    "variables and files",
    "BakeOutput = $ENV{OUT}/v$FILE{v.txt}",
    "bakeOutput",
    "out/v7",
  ],
  [
    "nothing from a sub-configuration",
    "[SubConfig]\nBaking.BakeOutput = a",
    "bakeOutput",
    "Baking",
  ],
  [
    "meshing that is off",
    "SpriteMesh.Enabled = False",
    "spriteMeshing",
    undefined,
  ],
];

for (const [name, lines, key, value] of SETTINGS) {
  Deno.test(`a .fomain gives ${name}`, () => {
    const settings = read(`${lines}\n${PACK}`);
    assert.deepEqual([settings[key], settings.faults], [value, []]);
  });
}

Deno.test("a .fomain says where meshing is turned on", () => {
  const { source, start } = read(`\nSpriteMesh.Enabled = 1\n${PACK}`)
    .spriteMeshing!;
  assert.equal(source.lineOf(start), 2);
});

Deno.test("a .fomain gives its packs in order, however it was saved", () => {
  const text = `${PACK}[ResourcePack]
Name = Art # pictures
InputFiles = old.zip
InputDirs = Art\\New \\
  Shared
InputDirs += More
IncludePatterns = art\\**
ExcludePatterns = *.psd *.txt
Bakers = Image RawCopy
ServerOnly = False
ClientOnly = true`;
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
    const { packs: [maps, art], faults } = read(saved);
    assert.deepEqual([faults, maps.name, maps.only, art.name, art.only], [
      [],
      "Maps",
      undefined,
      "Art",
      "client",
    ]);
    assert.deepEqual(
      art.inputs.map(({ kind, path }) => `${kind} ${path}`),
      ["folder Art/New", "folder Shared", "folder More", "archive old.zip"],
    );
    assert.deepEqual([art.include, art.exclude, art.bakers], [["art/**"], [
      "*.psd",
      "*.txt",
    ], ["Image", "RawCopy"]]);
  }
});

const FAULTS: [name: string, text: string, fault: RegExp][] = [
  ["no pack", "a = 1", /^1: .*no usable \[ResourcePack\]/],
  ["a NUL in its output", `BakeOutput = Out\0\n${PACK}`, /^1: .*NUL/],
  ["a NUL in an input", `${PACK}InputDirs = a\0\n${PACK}`, /^3: .*NUL/],
  [
    "too many inputs",
    `${PACK}InputDirs = ${"a ".repeat(1025)}\n${PACK}`,
    /^1: .*1025 inputs/,
  ],
  ["a nameless pack", `${PACK}[ResourcePack]`, /^3: .*no Name/],
  [
    "a pack for two sides",
    `${PACK}ServerOnly = 1\nMapperOnly = 1`,
    /^1: .*ServerOnly and MapperOnly/,
  ],
  ["an unset variable", `\nBakeOutput = $ENV{NONE}\n${PACK}`, /^2: .*NONE/],
  [
    "an unclosed variable",
    `\nBakeOutput = $ENV{OUT\n${PACK}`,
    /^2: .*closing }/,
  ],
  [
    "an unclosed file in any setting",
    `A = $FILE{a\n${PACK}`,
    /^1: .*closing }/,
  ],
  ["an unclosed quote", `BakeOutput = "a\n${PACK}`, /^1: .*closing quote/],
  ["CR alone as the line end", PACK.replaceAll("\n", "\r"), /^1: .*CR alone/],
  ["a broken header", "[ResourcePack\nName = a", /^1: .*header/],
];

for (const [name, text, fault] of FAULTS) {
  Deno.test(`a .fomain with ${name} has one fault`, () => {
    const { faults } = read(text);
    assert.equal(faults.length, 1);
    assert.match(faults[0], fault);
  });
}

Deno.test("a variable that the system cannot name does not exist", async () => {
  for (const variable of ["$ENV{a=b}", "$ENV{\0}", "$FILE{a\0}"]) {
    using project = folderWith({
      "Game.fomain": `ProtoFileExtensions = ${variable}\n${PACK}`,
    });
    const { diagnostics } = await check([project.root]);
    assert.deepEqual(diagnostics.map(brief), ["settings Game.fomain:1"]);
  }
});
