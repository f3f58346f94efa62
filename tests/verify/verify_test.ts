import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { bake } from "../../mod.ts";
import { writeReport } from "../../src/report/write_report.ts";
import { verify } from "../../src/verify/verify.ts";
import {
  containerOf,
  ENGINE_BAKE,
  engineFile,
  frameOf,
  meshOf,
  patched,
  spriteOf,
} from "../baked/support.ts";
import {
  brief,
  fobake,
  type Folder,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";

const COIN = "Art/art/items/coin.png";
const SERVER = "Maps/yard.fomap-bin-server";
const CLIENT = "Maps/yard.fomap-bin-client";
const PACK = "Protos/Protos.fopro-bin";
const INDEX = "Art/SpriteInfo/Art.foinfo";

/** The example, with the engine's bake of it in `Baking`. */
function bakedByEngine(): Folder {
  const game = outpostWith();
  cpSync(ENGINE_BAKE, game.at("Baking"), { recursive: true });
  return game;
}

type Change = (game: Folder) => void;

const put = (path: string, bytes: string | Uint8Array): Change => (game) =>
  game.write({ [`Baking/${path}`]: bytes });
const cut = (path: string) => put(path, engineFile(path).subarray(0, -3));
const drop = (path: string): Change => (game) =>
  Deno.removeSync(game.at(path), { recursive: true });
const edit = (path: string, from: string, to: string): Change => (game) => {
  const text = Deno.readTextFileSync(game.at(path));
  assert.ok(text.includes(from));
  game.write({ [path]: text.replace(from, to) });
};
const meshing = edit("Outpost.fomain", "Enabled = False", "Enabled = True");
const meshed = (indices: number[]) =>
  containerOf(spriteOf([frameOf({ mesh: meshOf({ indices }) })]));

/** Each finding is `rule path: words of its message`, with the path in `Baking`. */
const CASES: [name: string, changes: Change[], findings: string[]][] = [
  ["passes the engine's own output", [], []],
  ["finds a cut sprite", [cut(COIN)], [`runtime-container ${COIN}: cut short`]],
  [
    "finds a source in a sprite's place",
    [put(COIN, Deno.readFileSync(`${OUTPOST}/${COIN}`))],
    [`runtime-container ${COIN}: first marker`],
  ],
  [
    "finds a sprite that would crash the client",
    [put(COIN, containerOf(spriteOf([frameOf(), frameOf()], 1)))],
    [`playback-timing ${COIN}: 2 frames share 1 ms`],
  ],
  [
    "finds one wrong pixel",
    [put(COIN, patched(engineFile(COIN), -3, 77))],
    [`stale-output ${COIN}: not what its source gives`],
  ],
  ["finds an absent sprite", [drop(`Baking/${COIN}`)], [
    `stale-output ${COIN}: absent`,
  ]],
  [
    "finds an edited FOFRM",
    [(game) => game.write({ "Art/art/items/well.fofrm": "frm = well_0.png" })],
    [
      `stale-output ${INDEX}: does not follow`,
      "stale-output Art/art/items/well.fofrm: not what its source gives",
    ],
  ],
  ["finds a cut map", [cut(SERVER)], [
    `side-specific-bake ${SERVER}: cut short`,
  ]],
  ["finds a server file alone", [drop(`Baking/${CLIENT}`)], [
    `side-specific-bake ${CLIENT}: a server file and no client twin`,
  ]],
  ["finds a client file alone", [drop(`Baking/${SERVER}`)], [
    `side-specific-bake ${SERVER}: a client file and no server twin`,
  ]],
  [
    "finds the side of a map that an edit touches",
    [edit("Maps/yard.fomap", "Dir = 90", "Dir = 30")],
    [`side-specific-bake ${SERVER}: does not follow`],
  ],
  [
    "finds the maps and packs that a prototype's edit touches",
    [edit("Critters/raider.focr", "Raiders", "Settlers")],
    [
      "side-specific-bake Maps/cellar.fomap-bin-server: does not follow",
      `side-specific-bake ${SERVER}: does not follow`,
      ...["client", "mapper", "server"].map((side) =>
        `stale-output ${PACK}-${side}: has other values for Critter raider`
      ),
    ],
  ],
  [
    "finds a renamed prototype and a cut pack",
    [
      (game) =>
        Deno.renameSync(game.at("Maps/outpost.foloc"), game.at("Maps/b.foloc")),
      cut(`${PACK}-client`),
      drop(`Baking/${PACK}-mapper`),
    ],
    [
      `stale-output ${PACK}-client: cut short`,
      `stale-output ${PACK}-mapper: absent`,
      `stale-output ${PACK}-server: lacks Location b; it should not have Location outpost`,
    ],
  ],
  [
    "finds a changed string in a pack",
    [put(`${PACK}-client`, patched(engineFile(`${PACK}-client`), 8, 33))],
    [`stale-output ${PACK}-client: table of strings`],
  ],
  ["names an absent pack once", [drop("Baking/Art"), drop("Baking/Maps")], [
    "stale-output Art: absent, with its 21 outputs",
    "side-specific-bake Maps: absent, with its 6 outputs",
  ]],
  [
    "finds outputs without a source",
    [
      put("Art/old.frm", engineFile(COIN)),
      put("Art/torn.frm", engineFile(COIN).subarray(0, 9)),
      put("Maps/old.fomap-bin-server", engineFile(SERVER)),
    ],
    [
      "stale-output Art/old.frm: has no source",
      "runtime-container Art/torn.frm: cut short",
      "side-specific-bake Maps/old.fomap-bin-server: has no source",
    ],
  ],
  [
    "leaves alone what no baker of its own writes",
    [
      put("Art/sketch.png", Deno.readFileSync(`${OUTPOST}/${COIN}`)),
      put("Art/.cache/old.png", engineFile(COIN)),
      put("Maps/notes.txt", "mine"),
      put("Scripts/Scripts.fos-bin-server", "the engine's"),
      put("Scripts/old.png", engineFile(COIN)),
      put("Baking.report.json", "{}"),
    ],
    [],
  ],
  [
    "reads meshed sprites, which it cannot compare",
    [
      meshing,
      put(COIN, meshed([0, 1, 2])),
      put("Art/art/items/crate.png", meshed([0, 1, 1])),
      drop("Baking/Art/art/tiles"),
    ],
    [
      "runtime-container Art/art/items/crate.png: no area in triangle 0",
      "stale-output Art/art/tiles/sand.png: absent",
    ],
  ],
  [
    "does not call a newer engine's sprites corrupt",
    [
      meshing,
      drop("Baking/Art/art"),
      put(COIN, patched(engineFile(COIN), 1, 3)),
    ],
    [],
  ],
];

for (const [name, changes, wanted] of CASES) {
  Deno.test(`verify ${name}`, async () => {
    using game = bakedByEngine();
    for (const change of changes) change(game);
    const { diagnostics, summary } = await verify(game.root);
    const found = diagnostics.map((diagnostic, index) => {
      const words = wanted[index]?.split(": ")[1];
      const { message } = diagnostic;
      const place = brief(diagnostic).replace("Baking/", "");
      return `${place}: ${words && message.includes(words) ? words : message}`;
    });
    assert.deepEqual(found, wanted);
    assert.equal(summary.errors, wanted.length);
  });
}

Deno.test("verify still reads the outputs of a source with an error", async () => {
  using game = bakedByEngine();
  edit("Maps/yard.fomap", "Dir = 90", "Dir = north")(game);
  cut(SERVER)(game);
  drop(`Baking/${CLIENT}`)(game);
  const { diagnostics, summary } = await verify(game.root);
  assert.deepEqual(diagnostics.map(brief), [
    `side-specific-bake Baking/${CLIENT}`,
    `side-specific-bake Baking/${SERVER}`,
    "property-overrides Maps/yard.fomap:18",
  ]);
  const gap = summary.notChecked.find(({ what }) => /up to date/.test(what));
  assert.equal(gap?.count, 2);
});

Deno.test("verify takes an output in other letter case for one fault", async () => {
  using game = bakedByEngine();
  const path = game.at("Baking", COIN);
  Deno.renameSync(path, path.replace("coin.png", "COIN.png"));
  const ignoresCase = await Deno.stat(path).then(() => true, () => false);
  const { diagnostics } = await verify(game.root);
  assert.deepEqual(
    diagnostics.map(({ message }) =>
      /COIN.png differs in letter/.test(message)
    ),
    ignoresCase ? [] : [true],
  );
});

Deno.test("verify goes by content, not by the bake's cache", async () => {
  using game = outpostWith({ "Data/a.ini": "a", "Data/b.ini": "b" });
  const pack =
    "[ResourcePack]\nName = Data\nInputDirs = Data\nBakers = RawCopy";
  edit("Outpost.fomain", "[ResourcePack]", `${pack}\n[ResourcePack]`)(game);
  await bake(game.root);
  assert.deepEqual((await verify(game.root)).diagnostics, []);

  const copy = game.at("Baking/Data/a.ini");
  const { mtime } = Deno.statSync(copy);
  Deno.writeTextFileSync(copy, "A");
  Deno.utimeSync(copy, mtime!, mtime!);
  drop("Data/b.ini")(game);
  const { diagnostics } = await verify(game.root);
  assert.deepEqual(diagnostics.map(({ file, message }) => [file, message]), [
    ["Baking/Data/a.ini", "The file is not a copy of its source"],
    ["Baking/Data/b.ini", "The output has no source"],
  ]);
});

Deno.test("fobake verify exits by what it finds, and writes nothing", () => {
  assert.equal(fobake(["verify", OUTPOST, "--out", ENGINE_BAKE]).code, 0);
  using game = outpostWith();
  const { code, stdout } = fobake(["verify", game.root, "--format", "json"]);
  assert.equal(code, 1);
  assert.equal(JSON.parse(stdout).summary.errors, 3);
  assert.throws(() => Deno.statSync(game.at("Baking")), Deno.errors.NotFound);
});

Deno.test("verify and report refuse a folder that is not a baked tree", async () => {
  using game = outpostWith({ "Notes/a.txt": "" });
  for (const path of ["Maps", ".", "Notes", "Art/art"]) {
    const tree = game.at(path);
    const refusal = { name: "RunError", message: /is not a baked tree: it/ };
    await assert.rejects(verify(game.root, { out: tree }), refusal);
    const options = { out: game.at("site"), against: tree };
    await assert.rejects(writeReport(game.root, options), refusal);
  }
});
