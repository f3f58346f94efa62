import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import type { Config } from "../../src/project/config_schema.ts";
import { openProjectAt } from "../../src/project/project.ts";
import { setSourcesOf } from "../../src/project/set_sources.ts";
import {
  axe,
  camp,
  configured,
  critter,
  item,
} from "../../src/rules/examples.ts";
import { outpostWith } from "../support/projects.ts";
import { findingsOn, shown, testTable } from "./support.ts";

const FILES = {
  "Dialogs/town/halt.fodlg": "",
  "Dialogs/readme.txt": "",
  "bags.json": '\uFEFF[{ "Id": 7 }, { "Id": "big" }, null]',
  "named.json": '{ "first": 1 }',
};
const SETS: Config["sets"] = {
  dialogs: { fileStems: "Dialogs/**/*.fodlg" },
  bags: { json: "bags.json", field: "Id" },
  keys: { json: "named.json" },
  items: { prototypes: "Item" },
  functions: { scriptFunctions: "./Scripts/*.fos" },
};

function referring(property: string, set: string, rest: object = {}) {
  return {
    ...FILES,
    ...configured({
      sets: SETS,
      references: [{ properties: [property], in: set, ...rest }],
    }),
  };
}

/** Adds a property that the example does not use. */
function naming(set: string, value: string, rest: object = {}) {
  return {
    ...referring("Item.Name*", set, rest),
    "Scripts/Names.fos": "///@ Property Item Server hstring[] Names\n",
    ...axe(`Names = ${value}`),
  };
}

// deno-fmt-ignore
testTable("reference", [
  ["finds stems below a folder", naming("dialogs", 'halt "halt"'), []],
  ["takes only the glob's files", naming("dialogs", "readme"), ["reference: Names = readme"]],
  ["compares exact text", naming("dialogs", "Halt"), ["reference: Names = Halt"]],
  ["reads a field of JSON", naming("bags", "7 big"), []],
  ["reads the keys of JSON", naming("keys", "first 1"), ["reference: Names = first 1"]],
  ["follows a prototype's rename", naming("items", "old_crate"), []],
  ["finds functions", naming("functions", "Outpost::Version Outpost::Alarm Alarm"), ["reference: Names = Outpost::Version Outpost::Alarm Alarm"]],
  ["accepts an empty value", naming("dialogs", ""), []],
  ["reports each name once", naming("dialogs", "a b a"), ["reference: Names = a b a", "reference: Names = a b a"]],
  ["allows listed tokens", naming("dialogs", "0", { allow: ["0"] }), []],
  ["takes the first of each pair", naming("dialogs", "halt x halt y", { every: 2 }), []],
  ["picks by prefix", naming("dialogs", "x D:halt D:x", { prefix: "D:" }), ["reference: Names = x D:halt D:x"]],
  ["spares a prototype and its placements", { ...naming("dialogs", "x", { exceptProtos: ["axe"] }), ...camp(item(1, "axe", "Hex = 1 1", "Names = y"), item(2, "coin", "Hex = 1 1", "Names = z")) }, ["reference: Names = z"]],
  ["blames the line, not its heirs", { ...referring("Critter.Greeting", "bags"), ...camp(critter(1, "raider", "Hex = 1 1")) }, ["reference: Greeting = halt"]],
  ["leaves a binding to its rule", { ...referring("*.InitScript", "functions"), ...axe("InitScript = Outpost::None") }, ["init-script-signature: InitScript = Outpost::None"]],
  ["reports an empty set, not each name", { ...naming("bags", "7"), "bags.json": "[]" }, ["nothing-checked: fobake.json"]],
  ["reports broken JSON", { ...naming("bags", "7"), "bags.json": "[" }, ["nothing-checked: fobake.json"]],
]);

Deno.test("a reference has its configured severity, and the nearest name", async () => {
  const [{ severity, hint }] = await findingsOn(
    naming("dialogs", "hal", { severity: "warning" }),
  );
  assert.deepEqual([severity, hint], ["warning", "Did you mean halt?"]);
});

Deno.test("a pattern that matches no property is named as not checked", async () => {
  using project = outpostWith(referring("Item.Dialog", "dialogs"));
  const { summary } = await check([project.root]);
  assert.deepEqual(summary.notChecked.map(({ what }) => what), [
    "the configured Item.Dialog",
  ]);
});

// deno-fmt-ignore
const WRONG: [Config, RegExp][] = [
  [{ sets: SETS, references: [{ properties: ["Item.Tag"], in: "dialog" }] }, /no set "dialog"\. Did you mean dialogs\?/],
  [{ sets: { maps: { prototypes: "Maps" } } }, /no type "Maps"\. Did you mean Map\?/],
  [{ sets: { maps: {} } }, /sets\.maps: Give exactly one of/],
  [{ sets: { maps: { prototypes: "Map", field: "Id" } } }, /field goes with json/],
];

for (const [config, message] of WRONG) {
  Deno.test(`a configuration is refused with ${message.source}`, async () => {
    using project = outpostWith({ ...FILES, ...configured(config) });
    await assert.rejects(check([project.root]), { name: "RunError", message });
  });
}

Deno.test("the sets' sources are listed", async () => {
  using project = outpostWith(referring("Item.Tag", "dialogs"));
  const sources = setSourcesOf(await openProjectAt(project.root));
  assert.deepEqual(sources.map(({ name }) => name), [
    "Dialogs/town/halt.fodlg",
    "bags.json",
    "named.json",
    "Scripts/Outpost.fos",
  ]);
});

const GATES = {
  ...configured({
    entries: {
      proto: "gate",
      name: "Entry",
      default: "0",
      exits: ["ToMap", "Entry"],
      pairs: "Ways",
    },
  }),
  "Scripts/Gates.fos": [
    "Item Server hstring ToMap",
    "Item Server hstring Entry",
    "Location Server hstring[] Ways",
  ]
    .map((tag) => `///@ Property ${tag}\n`).join(""),
  "Items/gate.foitem": "[ProtoItem]\n",
  "Maps/barn.fomap": [
    "[ProtoMap]\nSize = 8 8",
    item(1, "gate", "Hex = 1 1"),
    item(2, "gate", "Hex = 2 2", "Entry = loft"),
  ].join("\n"),
};
const exit = (...lines: string[]) => ({
  ...GATES,
  ...camp(item(1, "wall", "Hex = 1 1", ...lines)),
});

// deno-fmt-ignore
testTable("map-entry", [
  ["accepts a named entrance", exit("ToMap = barn", 'Entry = "loft"'), []],
  ["accepts the default one", exit("ToMap = barn"), []],
  ["accepts it by name", exit("ToMap = barn", "Entry = 0"), []],
  ["points at the map's key", exit("Entry = roof", "ToMap = barn"), ["map-entry: ToMap = barn"]],
  ["minds a map without entrances", exit("ToMap = yard"), ["map-entry: ToMap = yard"]],
  ["leaves an absent map to references", exit("ToMap = shed"), []],
  ["takes no entrance for an exit", { ...GATES, ...camp(item(1, "gate", "Hex = 1 1", "ToMap = yard")) }, []],
  ["leaves a broken map to its rule", { ...exit("ToMap = barn"), "Maps/barn.fomap": "[ProtoMap]\n[$Name/Itme]\n" }, ["closed-section-set: [$Name/Itme]"]],
  ["checks a location's pairs", { ...GATES, "Maps/farm.foloc": "[ProtoLocation]\nWays = barn 0 barn roof barn loft\n" }, ["map-entry: Ways = barn 0 barn roof barn loft"]],
]);

Deno.test("a check of one map sees the entrances of others", async () => {
  using project = outpostWith(exit("ToMap = barn", "Entry = lift"));
  const { diagnostics, summary } = await check([project.at("Maps/camp.fomap")]);
  assert.deepEqual(
    [diagnostics.map(shown), diagnostics[0].hint, summary.maps],
    [["map-entry: ToMap = barn"], "Did you mean loft?", 1],
  );
});
