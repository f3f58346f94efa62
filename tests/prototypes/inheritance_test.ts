import assert from "node:assert/strict";
import { LIMITS } from "../../src/limits.ts";
import { Catalog } from "../../src/prototypes/catalog.ts";
import { linkParents } from "../../src/prototypes/inheritance.ts";
import { builtInProfile } from "../../src/schema/profile.ts";
import { ConfigParser } from "../../src/syntax/config_parser.ts";
import { schemaOf } from "../schema/schema_of.ts";
import { bytesOf } from "../support/projects.ts";

/** Each entry is an id and then its parents. */
function link(entries: string[], engine = "2026-08") {
  const catalog = new Catalog(
    schemaOf(),
    builtInProfile(engine).features,
    new ConfigParser(),
  );
  const text = entries.map((entry, at) =>
    `[ProtoItem]\nCount = ${at}\n$Name = ${
      entry.replace(" ", "\n$Parent = ")
    }\n`
  );
  const { prototypes } = catalog.add("a.fopro", bytesOf(text.join("")), {
    prototypePacks: [],
    mapPacks: [],
  });
  linkParents(catalog, catalog.files.flatMap((file) => file.prototypes));
  const broken = prototypes.flatMap(({ name, brokenParents }) =>
    brokenParents.map(({ reason }) => `${name} ${reason}`)
  );
  return { prototypes, broken };
}

Deno.test("an ancestor reached twice counts last in 2026-08, and first in 2026-10", () => {
  const diamond = [
    "child left right",
    "left base",
    "right base",
    "base",
    "heir child",
  ];
  for (
    const [engine, order] of [["2026-08", "left base right child"], [
      "2026-10",
      "base left right child",
    ]]
  ) {
    const { prototypes } = link(diamond, engine);
    assert.equal(
      prototypes[0].lineage.map(({ name }) => name).join(" "),
      order,
    );
    assert.deepEqual(
      prototypes.flatMap((one) => one.repeatedAncestor?.name ?? []),
      ["base"],
    );
  }
});

Deno.test("each cycle is cut once, and the rest still inherits", () => {
  const { prototypes, broken } = link(["a b", "b c", "c a", "d d", "e a gone"]);
  assert.deepEqual(broken, ["c cycle", "d cycle", "e absent"]);
  assert.deepEqual(prototypes[4].lineage.map(({ name }) => name), [
    "c",
    "b",
    "a",
    "e",
  ]);
});

const chain = (length: number) =>
  Array.from(
    { length },
    (_, at) => at + 1 < length ? `p${at} p${at + 1}` : `p${at}`,
  );

Deno.test("a chain may be as long as the limit, and no longer", () => {
  assert.deepEqual(link(chain(LIMITS.inheritanceDepth)).broken, []);
  assert.deepEqual(link(chain(LIMITS.inheritanceDepth + 1)).broken, [
    "p0 depth",
  ]);
});

Deno.test("a chain of 10,000 is cut at the limit, and overflows no stack", () => {
  const { prototypes, broken } = link(chain(10_000));
  assert.equal(broken.length, Math.floor(10_000 / LIMITS.inheritanceDepth));
  assert.equal(prototypes[0].setting("Count")?.value.word, 0);
});

Deno.test("a ladder of diamonds is not walked path by path", () => {
  const rungs = Array.from(
    { length: 100 },
    (_, at) =>
      ["a", "b"].map((side) =>
        at < 99 ? `${side}${at} a${at + 1} b${at + 1}` : `${side}${at}`
      ),
  );
  assert.equal(link(rungs.flat()).prototypes[0].lineage.length, 199);
});
