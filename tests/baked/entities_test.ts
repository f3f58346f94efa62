import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bake } from "../../mod.ts";
import { readBakedMap } from "../../src/baked/map.ts";
import { PropertyReader } from "../../src/baked/properties.ts";
import { readPrototypePack } from "../../src/baked/prototype_pack.ts";
import { readSprite } from "../../src/baked/sprite.ts";
import { Findings } from "../../src/diagnostics/findings.ts";
import { InputError } from "../../src/diagnostics/input_error.ts";
import { loadGame } from "../../src/loading/load_game.ts";
import { openProjectAt } from "../../src/project/project.ts";
import type { Side } from "../../src/schema/schema.ts";
import { bytesOf, OUTPOST, outpostWith } from "../support/projects.ts";
import {
  containerOf,
  engineFile,
  frameOf,
  joined,
  meshOf,
  patched,
  spriteOf,
} from "./support.ts";

const project = await openProjectAt(OUTPOST);
const { schema, symbols } = loadGame(project, new Findings(project.policy));
const hashOf = (text: string) => symbols.hash(symbols.of(text));

/** A function from a blob to its properties' texts. */
function readerOf(side: Side, strings: string[]) {
  const names = new Map(strings.map((text) => [hashOf(text), text]));
  return (type: string, blob: Uint8Array) =>
    Object.fromEntries(
      new PropertyReader(schema.types.get(type)!, side)
        .read(blob, (hash) => names.get(hash))
        .map(({ property, text }) => [property.name, text]),
    );
}

const yard = engineFile("Maps/yard.fomap-bin-server");

Deno.test("The engine's map is read, with a header or without", () => {
  const map = readBakedMap(yard, "server");
  assert.deepEqual(map.critters.map(({ id }) => id), [1n, 5n]);
  assert.equal(map.critters[0].prototypeHash, hashOf("guard"));
  const crate = map.items.find(({ id }) => id === 4294967300n)!;
  const texts = readerOf("server", map.strings)("Item", crate.blob);
  assert.equal(texts.Hex, "14 10");
  assert.equal(texts.Wiring, '1 "1 2 3" 9 255');
  assert.equal(texts.Loot, "coin 10 knife 1");

  const headed = joined(bytesOf("FOMB\x01\0\0\0"), yard);
  assert.equal(map.hasHeader, false);
  assert.deepEqual(readBakedMap(headed, "server"), { ...map, hasHeader: true });
  assert.throws(
    () => readBakedMap(patched(headed, 4, 2), "server"),
    /version is 2, not 1 \(offset 4\)/,
  );
});

Deno.test("A blob of another layout is refused", () => {
  const { blob } = readBakedMap(yard, "server").items[0];
  assert.throws(() => readerOf("client", [])("Item", blob), /another schema/);
  assert.throws(() => readerOf("server", [])("Map", blob), /another schema/);
});

Deno.test("A blob that contradicts itself is refused, with the offset", () => {
  const { blob } = readBakedMap(yard, "server").critters[0];
  const at = blob.byteOffset - yard.byteOffset;
  const refuses = (bytes: Uint8Array, message: string) =>
    assert.throws(() => readBakedMap(bytes, "server"), new RegExp(message));
  refuses(patched(yard, at - 4, 1), `said to have 1 .offset ${at - 4}`);
  refuses(patched(yard, at + 4, 1), `a difference.*offset ${at + 4}`);
  refuses(patched(yard, at, 1, 0), `leaves the 1 bytes.*offset ${at + 5}`);
  refuses(joined(yard, Uint8Array.of(0)), `1 byte .offset ${yard.length}`);
});

type Properties = Record<string, string>;

const word = fc.stringMatching(/^[a-zя]{1,6}$/);
const words = fc.array(word, { minLength: 1, maxLength: 3 })
  .map((all) => all.join(" "));
/** In the mapper's spelling, and never zero, so that each comes back as it is. */
const anyProperties = fc.record({
  Tiny: fc.integer({ min: -128, max: -1 }).map(String),
  Weight: fc.integer({ min: 1, max: 0xffff }).map(String),
  Serial: fc.bigInt({ min: 1n, max: 2n ** 63n - 1n }).map(String),
  Material: fc.constantFrom("Stone", "Steel"),
  Label: words,
  Secret: words,
  Tag: word,
  Cursor: word,
  Keywords: words,
  Notes: words,
  Pages: word.map((text) => `7 ${text}`),
}, { requiredKeys: [] }) as fc.Arbitrary<Properties>;
const NOT_ON: Record<Side, string[]> = {
  server: ["Cursor"],
  client: ["Serial", "Secret", "Pages"],
  mapper: [],
};
const linesOf = (properties: Properties) =>
  Object.entries(properties).map(([key, text]) => `${key} = ${text}\n`).join(
    "",
  );
const on = (side: Side, properties: Properties) =>
  Object.fromEntries(
    Object.entries(properties).filter(([key]) => !NOT_ON[side].includes(key)),
  );

Deno.test("Prototypes and maps that are baked read back the same", async () => {
  const drawn = await fc.sample(
    fc.tuple(anyProperties, anyProperties),
    { seed: 1, numRuns: 150 },
  );
  const items = drawn.map(([inherited, own], index) => ({
    name: `drawn${index}`,
    id: BigInt(index + 1) << 28n,
    inherited: { ...inherited, Static: "True" },
    own: { ...own, Hex: `${index} 1` },
  }));
  using game = outpostWith({
    "Items/drawn.foitem": items.map(({ name, inherited }) =>
      `[ProtoItem]\n$Name = ${name}\n${linesOf(inherited)}`
    ).join(""),
    "Maps/field.fomap": "[ProtoMap]\nSize = 200 2\n" +
      items.map(({ name, id, own }) =>
        `[$Name/Item]\n$Id = ${id}\n$Proto = ${name}\n${linesOf(own)}`
      ).join(""),
  });
  const { summary } = await bake(game.root);
  assert.equal(summary.errors, 0);
  const baked = (path: string) => Deno.readFileSync(game.at("Baking", path));

  for (const side of ["server", "client", "mapper"] as const) {
    const pack = readPrototypePack(baked(`Protos/Protos.fopro-bin-${side}`));
    const readPrototype = readerOf(side, pack.strings);
    assert.deepEqual(
      pack.prototypes.filter(({ name }) => name.startsWith("drawn"))
        .map(({ type, name, blob }) => [name, readPrototype(type, blob)]),
      items.map(({ name, inherited }) => [name, on(side, inherited)]),
    );
    if (side === "mapper") continue;
    const map = readBakedMap(baked(`Maps/field.fomap-bin-${side}`), side);
    const readItem = readerOf(side, map.strings);
    assert.deepEqual(
      map.items.map((
        { id, prototypeHash, blob },
      ) => [id, prototypeHash, readItem("Item", blob)]),
      items.map((
        { name, id, inherited, own },
      ) => [id, hashOf(name), on(side, { ...inherited, ...own })]),
    );
  }
});

function readWholeMap(bytes: Uint8Array, side: "server" | "client") {
  const { strings, critters, items } = readBakedMap(bytes, side);
  const read = readerOf(side, strings);
  for (const { blob } of critters) read("Critter", blob);
  for (const { blob } of items) read("Item", blob);
}

function readWholePack(bytes: Uint8Array) {
  const { strings, prototypes } = readPrototypePack(bytes);
  const read = readerOf("mapper", strings);
  for (const { type, blob } of prototypes) {
    if (schema.types.has(type)) read(type, blob);
  }
}

const FILES: [name: string, Uint8Array, (bytes: Uint8Array) => unknown][] = [
  ["server map", yard, (bytes) => readWholeMap(bytes, "server")],
  [
    "client map",
    engineFile("Maps/yard.fomap-bin-client"),
    (bytes) => readWholeMap(bytes, "client"),
  ],
  ["pack", engineFile("Protos/Protos.fopro-bin-mapper"), readWholePack],
  [
    "sprite",
    containerOf(
      spriteOf([{}, { mesh: meshOf() }, { sharedWith: 1 }].map(frameOf)),
    ),
    (bytes) => readSprite(bytes),
  ],
];

for (const [name, bytes, read] of FILES) {
  Deno.test(`A baked ${name} that is cut anywhere is refused`, () => {
    read(bytes);
    for (let length = 0; length < bytes.length; length++) {
      assert.throws(() => read(bytes.subarray(0, length)), InputError);
    }
  });

  Deno.test(`A baked ${name} with changed bytes is read or refused`, async () => {
    const change = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255));
    let refused = 0;
    await fc.assert(
      fc.property(fc.array(change, { minLength: 1 }), (changes) => {
        const damaged = bytes.slice();
        for (const [at, value] of changes) damaged[at] = value;
        try {
          read(damaged);
        } catch (error) {
          assert.ok(error instanceof InputError, String(error));
          refused++;
        }
      }),
      { seed: 1, numRuns: 400 },
    );
    assert.ok(refused > 0 && refused < 400, `${refused} were refused`);
  });
}
