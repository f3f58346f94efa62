import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import Ajv from "npm:ajv@6.15.1";
import { bake } from "../../mod.ts";
import { init } from "../../src/check/init.ts";
import { parseConfigFile } from "../../src/project/config_file.ts";
import {
  bytesOf,
  fobake,
  folderWith,
  outpostWith,
  ROOT,
} from "../support/projects.ts";

const fitsSchema = new Ajv().compile(
  JSON.parse(Deno.readTextFileSync(join(ROOT, "fobake.schema.json"))),
);
const parse = (contents: string | Uint8Array) =>
  parseConfigFile("fobake.json", bytesOf(contents));

const WRONG: [config: object, message: string | RegExp][] = [
  [{ ignores: [] }, 'Unknown key "ignores". Did you mean ignore?'],
  [
    { Engine: "2026-08" },
    'Unknown key "Engine". Write engine: only letter case differs',
  ],
  [{ constructor: 1 }, /Unknown key "constructor". The keys are .*engine, /],
  [{ "\x1b[2Jzzzzzz": 1 }, /Unknown key "\\u001b\[2J/],
  [
    { sets: { maps: { prototype: "Map" } } },
    'sets.maps: Unknown key "prototype". Did you mean prototypes?',
  ],
  [
    { references: [{ propertys: ["Item.A"], in: "maps" }] },
    'references[0]: Unknown key "propertys". Did you mean properties?',
  ],
  [
    { references: [{ in: "maps" }] },
    'references[0]: The key "properties" is missing',
  ],
  [
    { rules: { "project.rule.limits": "off" } },
    'rules: Unknown rule "project.rule.limits". Did you mean project.rule.limit?',
  ],
  [
    { rules: { "map-identity": "off" } },
    'rules: Unknown rule "map-identity". Did you mean map-format.rule.map-identity?',
  ],
  [
    { rules: { "project.rule.limit": "warn" } },
    /rules.project.rule.limit: .*"warning".*"warn"/,
  ],
  [{ rules: ["project.rule.limit"] }, /rules/],
  [{ ignore: "Maps" }, /ignore: .*Array/],
];

for (const [config, expected] of WRONG) {
  const text = JSON.stringify(config);
  Deno.test(`fobake and its JSON Schema both refuse ${text}`, async () => {
    const message = typeof expected === "string"
      ? `fobake.json: ${expected}`
      : expected;
    await assert.rejects(parse(text), { name: "RunError", message });
    assert.ok(!fitsSchema(config));
  });
}

Deno.test("a byte-order mark is read past, and UTF-16 is named", async () => {
  assert.equal((await parse('\ufeff{"engine": "x"}\r\n')).engine, "x");
  await assert.rejects(parse(Buffer.from("\ufeff{}", "utf16le")), /is UTF-16/);
});

Deno.test("the documented configuration is valid", async () => {
  const page = Deno.readTextFileSync(join(ROOT, "docs/configuration.md"));
  const [, text] = page.match(/```json\n([^`]*)```/)!;
  assert.equal((await parse(text)).engine, "2026-08");
  assert.ok(fitsSchema(JSON.parse(text)));
});

Deno.test("init names an engine that lets the project bake", async () => {
  using project = outpostWith();
  using out = folderWith();
  Deno.removeSync(project.at("fobake.json"));
  const { engine, basis } = await init(project.at("Maps"));
  assert.equal(basis, "guessed");
  assert.ok(
    fitsSchema(JSON.parse(Deno.readTextFileSync(project.at("fobake.json")))),
  );
  const { summary } = await bake(project.root, { out: out.root });
  assert.deepEqual([summary.errors, summary.engine], [0, engine]);
});

Deno.test("init names no engine beside a checkout, and no unknown one", async () => {
  using project = folderWith({
    "Game.fomain": "",
    "Engine/Source/Common/EntityProperties.h": "",
  });
  await assert.rejects(
    init(project.root, { engine: "1999" }),
    /Unknown engine/,
  );
  const { engine, basis } = await init(project.root);
  assert.deepEqual([engine, basis], [undefined, "checkout"]);
});

Deno.test("init never overwrites", () => {
  using project = outpostWith({ "fobake.json": "mine" });
  const { code, stderr } = fobake(["init"], { cwd: project.root });
  assert.equal(code, 2);
  assert.match(stderr, /fobake.json is there already/);
  assert.equal(Deno.readTextFileSync(project.at("fobake.json")), "mine");
});
