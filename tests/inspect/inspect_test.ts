import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { zipSync } from "fflate";
// @ts-types="npm:@types/pngjs@6.0.5"
import { PNG } from "pngjs";
import { inspect } from "../../src/inspect/inspect.ts";
import type { InspectedEntity } from "../../src/inspect/inspection.ts";
import {
  containerOf,
  ENGINE_BAKE,
  engineFile,
  frameOf,
  meshOf,
  spriteOf,
} from "../baked/support.ts";
import {
  brief,
  fobake,
  folderWith,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";

const source = (path: string) => join(OUTPOST, path);
const baked = (path: string) => join(ENGINE_BAKE, path);
const COIN = Deno.readFileSync(source("Art/art/items/coin.png"));
const YARD = "Maps/yard.fomap-bin-server";

/** `value, prototype file:line` of one property. */
function told({ properties }: InspectedEntity, name: string): string {
  const { value, from } = properties!.find((each) => each.name === name)!;
  if (from === undefined) return value;
  return `${value}, ${from.prototype ?? "own"} ${from.file}:${from.line}`;
}

Deno.test("A placement's values are traced to their lines, source or baked", async () => {
  for (const path of [source("Maps/yard.fomap"), baked(YARD)]) {
    const { maps } = await inspect(path, { project: OUTPOST, entity: "5" });
    const [raider, ...others] = maps![0].placements;
    assert.deepEqual([raider.prototype, others], ["raider", []]);
    assert.deepEqual(["Hex", "Faction", "Health"].map((n) => told(raider, n)), [
      "39 29, own Maps/yard.fomap:74",
      "Raiders, raider Critters/raider.focr:3",
      "60, guard Critters/guard.focr:3",
    ]);
  }
});

Deno.test("A prototype's values are traced too, and a side has only its own", async () => {
  const raiderIn = async (path: string) =>
    (await inspect(path, { project: OUTPOST, entity: "raider" }))
      .prototypes![0];
  const written = await raiderIn(source("Critters/raider.focr"));
  const server = await raiderIn(baked("Protos/Protos.fopro-bin-server"));
  const client = await raiderIn(baked("Protos/Protos.fopro-bin-client"));
  assert.deepEqual(written.parents, ["guard"]);
  for (const raider of [written, server]) {
    assert.equal(told(raider, "Greeting"), "halt, guard Critters/guard.focr:5");
  }
  assert.equal(told(client, "Faction"), "Raiders, own Critters/raider.focr:3");
  assert.ok(client.properties!.every(({ name }) => name !== "Greeting"));
});

Deno.test("A baked value that the sources no longer give has no origin", async () => {
  const guard = Deno.readTextFileSync(source("Critters/guard.focr"));
  using game = outpostWith({ "Critters/guard.focr": guard.replace("60", "1") });
  const { maps } = await inspect(baked(YARD), { project: game.root });
  assert.equal(told(maps![0].placements[0], "Health"), "60");
});

Deno.test("A baked map shows what it can without the right schema", async () => {
  const alone = await inspect(baked(YARD));
  assert.equal(alone.maps![0].placements.length, 10);
  assert.equal(alone.maps![0].placements[0].properties, undefined);
  assert.ok(alone.strings!.includes("Outpost::GuardInit"));
  assert.equal(alone.summary.notChecked[0].what, "the properties");

  using game = outpostWith({
    "Scripts/More.fos": "///@ Property Critter Server string Motto\n",
    [`Baking/${YARD}`]: engineFile(YARD),
  });
  const { maps, diagnostics } = await inspect(game.at("Baking", YARD));
  assert.deepEqual(diagnostics.map(brief), [
    `side-specific-bake Baking/${YARD}`,
  ]);
  const kindsRead = maps![0].placements.filter((each) => each.properties)
    .map(({ type }) => type);
  assert.deepEqual(new Set(kindsRead), new Set(["Item"]));
});

Deno.test("One map or entity can be picked, and a wrong name gets a hint", async () => {
  const house = source("Maps/house.fomap");
  const names = async (map?: string) =>
    (await inspect(house, { map })).maps!.map(({ name }) => name).sort();
  assert.deepEqual(await names(), ["attic", "cellar"]);
  assert.deepEqual(await names("attic"), ["attic"]);
  await assert.rejects(names("atic"), /no map "atic". Did you mean attic/);
  await assert.rejects(inspect(house, { entity: "99" }), /no entity "99"/);
  const { maps } = await inspect(source("Maps/yard.fomap"), { entity: "sand" });
  assert.deepEqual(maps![0].placements.map(({ id }) => id), ["10"]);
});

Deno.test("A map with faults is shown, with the lines that set nothing", async () => {
  using game = outpostWith({
    "Maps/bad.fomap":
      "\ufeff[ProtoMap]\r\nSize = 9 9\r\n[$Name/Item]\r\n$Proto = crate\r\nWeight = much",
  });
  const { maps, diagnostics } = await inspect(game.at("Maps/bad.fomap"));
  const [crate] = maps![0].placements;
  assert.equal(told(crate, "Weight"), "much, own Maps/bad.fomap:5");
  assert.equal(crate.properties!.at(-1)!.type, undefined);
  assert.ok(
    diagnostics.map(brief).includes("property-overrides Maps/bad.fomap:5"),
  );
});

Deno.test("A source image and its baked sprite are shown alike", async () => {
  const path = "Art/art/critters/guard.fofrm";
  const written = await inspect(source(path));
  const read = await inspect(baked(path), { project: OUTPOST });
  assert.deepEqual([written.isBaked, read.isBaked], [false, true]);
  assert.deepEqual(read.sprite, written.sprite);
  const { frameCount, frameMs, directions, usedBy } = written.sprite!;
  assert.deepEqual([frameCount, frameMs, directions.length], [2, 100, 6]);
  assert.deepEqual(
    directions[5].frames[1],
    { offsetX: 2, offsetY: 0, width: 14, height: 30, nextX: 2, nextY: 0 },
  );
  assert.deepEqual(usedBy!.map(({ id, prototype }) => [id, prototype]), [
    ["guard", undefined],
    ["raider", "guard"],
  ]);
});

/** The settings, with `more.zip` as an input of the art. */
const WITH_ARCHIVE = Deno.readTextFileSync(source("Outpost.fomain"))
  .replace("ClientOnly", "InputFiles = more.zip\n$&");

Deno.test("An archive's member is found, with the placements and FOFRMs that use it", async () => {
  using game = outpostWith({
    "Outpost.fomain": WITH_ARCHIVE,
    "more.zip": zipSync({ "art/items/gem.png": COIN }),
    "Art/art/gems.fofrm": "fps = 0\nfrm = items\\gem.png\n",
    "Maps/mine.fomap":
      "[ProtoMap]\nSize = 9 9\n[$Name/Item]\n$Id = 3\n$Proto = crate\nPicMap = art/items/gem.png\n",
  });
  const byName = await inspect(game.at("more.zip/art/items/gem.png"));
  assert.deepEqual(
    byName.sprite!.usedBy!.map(({ id, file, line }) => `${id} ${file}:${line}`),
    ["3 Maps/mine.fomap:6", "art/gems.fofrm Art/art/gems.fofrm:2"],
  );
  const byResource = await inspect("art/items/gem.png", { project: game.root });
  assert.deepEqual(byResource, byName);
});

Deno.test("An image that an absent archive may hold is counted, and is no error", async () => {
  using game = outpostWith({
    "Outpost.fomain": WITH_ARCHIVE,
    "Art/art/inner.fofrm": "frm = gem.png\n",
    "Art/art/outer.fofrm": "frm = inner.fofrm\n",
  });
  for (const name of ["inner", "outer"]) {
    const { sprite, diagnostics, summary } = await inspect(
      game.at(`Art/art/${name}.fofrm`),
    );
    assert.deepEqual([sprite, diagnostics], [undefined, []]);
    assert.deepEqual(summary.notChecked, [{
      what: "resource names",
      count: 1,
      reason: "an input that may hold them is absent",
    }]);
  }
});

Deno.test("A loose FOFRM finds its images, and shows their faults", async () => {
  using folder = folderWith({
    "a/good.fofrm": "frm = ../b/coin.png",
    "a/bad.fofrm": "frm = inner.fofrm",
    "a/inner.fofrm": "frm = cut.png",
    "a/cut.png": COIN.subarray(0, 60),
    "b/coin.png": COIN,
  });
  const good = await inspect(folder.at("a/good.fofrm"));
  assert.deepEqual([good.sprite!.frameCount, good.diagnostics], [1, []]);
  const bad = await inspect(folder.at("a/bad.fofrm"));
  assert.equal(bad.sprite, undefined);
  assert.match(
    bad.diagnostics.map(brief).join(),
    /^malformed-inputs .*cut.png$/,
  );
});

Deno.test("Frames are written as PNG files that another library reads", async () => {
  const first = frameOf({ width: 3, height: 5 });
  const frames = [first, frameOf(), { ...first, sharedWith: 0 }];
  using folder = folderWith({ "x.frm": containerOf(spriteOf(frames)) });
  const { sprite } = await inspect(folder.at("x.frm"), { png: folder.at("o") });
  assert.equal(sprite!.written!.length, 3);
  frames.forEach(({ width, height, rgba }, index) => {
    const bytes = Deno.readFileSync(folder.at(`o/x_d0_f${index}.png`));
    const png = PNG.sync.read(Buffer.from(bytes));
    assert.deepEqual([png.width, png.height], [width, height]);
    assert.deepEqual([...png.data], [...rgba]);
  });
});

Deno.test("fobake inspect prints a sprite's table", () => {
  const frames = [{ offsetX: -3, mesh: meshOf() }, { sharedWith: 0 }];
  using folder = folderWith({
    "x.png": containerOf(spriteOf(frames.map(frameOf), 1500)),
  });
  const { code, stdout } = fobake(["inspect", "x.png"], { cwd: folder.root });
  assert.equal(code, 0);
  assert.equal(
    stdout,
    `x.png: baked sprite

Sprite: 1 direction, 2 frames, 1,500 ms, 750 ms a frame
  direction  frame  size  offset  next
  0          0      2x2   -3 0    0 0   2 triangles, at 1 -1 of 4x3
  0          1      2x2   -3 0    0 0   repeats frame 0
`,
  );
});

Deno.test("fobake inspect prints all of a large map, and obeys none of it", async () => {
  const item = "[$Name/Item]\n$Proto = knife\nLabel = \x1b[2J\n";
  using game = outpostWith({
    "Maps/big.fomap": `[ProtoMap]\nSize = 9 9\n${item.repeat(100)}`,
  });
  const path = game.at("Maps/big.fomap");
  const json = fobake(["inspect", path, "--format", "json"]).stdout;
  assert.deepEqual(
    JSON.parse(json),
    JSON.parse(JSON.stringify(await inspect(path))),
  );
  const text = fobake(["inspect", path]).stdout;
  assert.equal(text.split("\n  Label = \\u001b[2J ").length, 101);
  assert.ok(!text.includes("\x1b"));
});

Deno.test("fobake inspect exits with 1 for a broken file and 2 for a wrong call", () => {
  using folder = folderWith({
    "a.fomap-bin-server": engineFile(YARD).subarray(0, 700),
    "a.png": engineFile("Art/art/items/coin.png").subarray(0, 30),
    "a.txt": "",
  });
  const run = (...args: string[]) =>
    fobake(["inspect", ...args], { cwd: folder.root });
  const map = run("a.fomap-bin-server"), sprite = run("a.png");
  assert.deepEqual([map.code, sprite.code], [1, 1]);
  assert.match(map.stdout, /side-specific-bake.*cut short/);
  assert.match(sprite.stdout, /runtime-container.*cut short/);
  const wrong = run("a.txt");
  assert.equal(wrong.code, 2);
  assert.match(wrong.stderr, /a.txt is no sprite, map/);
});
