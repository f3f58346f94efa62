import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import { checkoutFiles, readCheckout } from "../../src/project/checkout.ts";
import { type Features, NO_FEATURES } from "../../src/schema/features.ts";
import { isOptionOn, PROBED } from "../../src/schema/probes.ts";
import { digestOf } from "../support/digest.ts";
import { outpostWith, ROOT } from "../support/projects.ts";
import { baked, HASH_HEADER, outpostOn } from "./checkout.ts";

const STATIC = "proto->GetStatic()";
const SHOWN_BY: [path: string, text: string, ...flags: (keyof Features)[]][] = [
  ["Tools/MapBaker.cpp", STATIC],
  ["Tools/MapBaker.cpp", `${STATIC} BAKED_MAP_FILE_MAGIC`, "mapHeader"],
  [
    "Tools/MapBaker.cpp",
    `${STATIC} client_hash_strings`,
    "clientMapHasServerStrings",
  ],
  [
    "Tools/MapBaker.cpp",
    `${STATIC} ValidateItemProperties`,
    "refusesUnsyncedOverrides",
  ],
  ["Tools/MapBaker.cpp", "props.GetStatic()", "placementChoosesClientItems"],
  ["Tools/ProtoBaker.cpp", "extra_hash_strings", "clientPackHasServerStrings"],
  ["Tools/ProtoBaker.cpp", " map<hstring, map<hstring", "sortedPrototypes"],
  ["Tools/ProtoBaker.cpp", "AllowRepeatedProtoParents", "ancestorAppliesOnce"],
  ["Tools/ProtoBaker.cpp", "must not contain whitespace", "refusesSpacesInIds"],
  ["Tools/ImageBaker-Fofrm.h", "", "importersAreOptions"],
  ["Server/StaticMap.cpp", "ForEachMultihexLines"],
  [
    "Server/StaticMap.cpp",
    "ForEachMultihexLines\nForEachMultihexLines",
    "walksLinesFromMesh",
  ],
  ["Server/ItemManager.cpp", "GetStackable"],
  ["Server/ItemManager.cpp", "CreateItem", "leavesStacksToScripts"],
  ["Common/Properties.cpp", "Duplicate persisted property", "refusesBothNames"],
  ["Common/Properties.cpp", "_checkMinValue", "clampsToRange"],
  ["Common/EngineBase.cpp", "ExplicitlyPersistent", "customEntitiesMayPersist"],
  [
    "Common/EntityProperties.h",
    "///@ MigrationRule Property Item Rename A B",
    "acceptsMigrationActions",
    "refusesBareMigrations",
  ],
];

for (const [path, text, ...flags] of SHOWN_BY) {
  Deno.test(`${path} shows ${flags.join(" and ") || "nothing"}`, () => {
    using project = outpostOn({ [`Source/${path}`]: text });
    const { features } = readCheckout(project.root, project.at("Engine"));
    const shown = Object.fromEntries(flags.map((flag) => [flag, true]));
    assert.deepEqual(features, { ...NO_FEATURES, ...shown });
  });
}

Deno.test("a checkout of 2026-08 gives its bytes, whichever engine is named", async () => {
  using project = outpostOn({});
  assert.deepEqual((await baked(project, "2026-10")).errors, []);
  for (
    const path of [
      "Maps/yard.fomap-bin-client",
      "Protos/Protos.fopro-bin-server",
    ]
  ) {
    assert.equal(
      digestOf(project.at("Baking", path)),
      digestOf(`${ROOT}/tests/cases/outpost-baked/${path}`),
    );
  }
});

const WIDE = { "CMakeLists.txt": "SetOptionValues(\n  FO_MAP_WIDE_COORDS ON)" };
const OPTIONAL = { "Source/Tools/ImageBaker-Fofrm.h": "" };
const FRM = Deno.readFileSync(
  `${ROOT}/tests/cases/sprites/fofrm-nested/Art/art/case/walk.frm`,
);
type Files = Record<string, string>;
const REFUSALS: [name: string, engine: Files, game: Files, packs: string[]][] =
  [
    [
      "container v3",
      { "Source/Common/SpriteResource.h": "SPRITE_RESOURCE_VERSION {3};" },
      {},
      ["Art"],
    ],
    [
      "index v2",
      { "Source/Common/AnimationInfo.cpp": "DirectionFrameCounts" },
      {},
      ["Art"],
    ],
    ["the later FOFRM", { "Source/Tools/ImageRecipe.cpp": "HexDir" }, {}, [
      "Art",
    ]],
    [
      "map version 1",
      { "Source/Common/MapLoader.h": "BAKED_MAP_FILE_VERSION {1};" },
      {},
      [],
    ],
    [
      "map version 2",
      { "Source/Common/MapLoader.h": "BAKED_MAP_FILE_VERSION = 2;" },
      {},
      ["Maps"],
    ],
    ["the stock 4.9 hash", { [HASH_HEADER]: "VERSION_MINOR 9" }, {}, [
      "Protos",
      "Maps",
    ]],
    [
      "the patched 4.9 hash",
      { [HASH_HEADER]: "VERSION_MINOR 9 Preserve the 4.8.1 hash" },
      {},
      [],
    ],
    ["wide coordinates", { "BuildTools/codegen.py": "mcoord" }, WIDE, [
      "Protos",
      "Maps",
    ]],
    ["narrow coordinates", { "BuildTools/codegen.py": "mcoord" }, {}, []],
    ["an option that the engine lacks", {}, WIDE, []],
    ["C# scripts", {}, { "CMakeLists.txt": "FO_MANAGED_SCRIPTING ON" }, [
      "Protos",
      "Maps",
    ]],
  ];

for (const [name, engine, game, packs] of REFUSALS) {
  Deno.test(`with ${name}, bake refuses ${packs.join(", ") || "nothing"}`, async () => {
    using project = outpostOn(engine, game);
    const { errors } = await baked(project);
    assert.deepEqual(
      errors.map(({ rule, message }) => `${rule} ${message.split(":")[0]}`),
      packs.map((pack) =>
        `project.rule.unsupported Cannot bake the pack ${pack}`
      ),
    );
    const written = Array.from(
      Deno.readDirSync(project.at("Baking")),
      ({ name }) => name,
    );
    for (const pack of ["Art", "Protos", "Maps"]) {
      assert.equal(written.includes(pack), !packs.includes(pack), pack);
    }
    assert.deepEqual((await check([project.root])).diagnostics, []);
  });
}

Deno.test("a checkout without a file that tells a format is not guessed at", async () => {
  using project = outpostOn({});
  Deno.removeSync(project.at("Engine", PROBED.mapBaker));
  const { errors } = await baked(project);
  assert.equal(errors.length, 1);
  assert.match(errors[0].message, /pack Maps: the checkout has no .*MapBaker/);
});

Deno.test("an image needs its importer's option where importers are options", async () => {
  for (const [value, refusals] of [["OFF", 1], ["ON", 0]] as const) {
    using project = outpostOn(OPTIONAL, {
      "CMakeLists.txt": `FO_IMAGE_FRM ${value}`,
    });
    project.write({ "Art/art/walk.frm": FRM });
    assert.equal((await baked(project)).errors.length, refusals);
  }
});

Deno.test("options are read from CMake files and presets, not comments", () => {
  const cases = {
    "SetOption(FO_X ON)": true,
    'set(FO_X "true" CACHE BOOL "")': true,
    '"FO_X": "ON",': true,
    "  FO_X OFF\n  FO_Y ON": false,
    "# FO_X ON": false,
    "FO_XY ON": false,
  };
  for (const [text, isOn] of Object.entries(cases)) {
    assert.equal(isOptionOn(text, "FO_X"), isOn, text);
  }
});

Deno.test("a profile's files include the probed ones that are absent", () => {
  using project = outpostOn({ "Source/Client/View.h": "" });
  const names = checkoutFiles(
    project.root,
    project.at("Engine"),
    "COMMON Ext/Game.h",
  )
    .map(({ name }) => name);
  assert.equal(new Set(names).size, names.length);
  for (
    const name of [
      "Engine/Source/Client/View.h",
      "Engine/Source/Server/StaticMap.cpp",
      "Ext/Game.h",
      "CMakeLists.txt",
    ]
  ) {
    assert.ok(names.includes(name), name);
  }
});

Deno.test("with no engine named, check assumes 2026-10", async () => {
  using project = outpostWith({ "fobake.json": "{}" });
  const { diagnostics, summary } = await check([project.root]);
  assert.deepEqual([diagnostics, summary.engine], [[], "2026-10"]);
});
