import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import { migrateMap } from "../../src/mapper/migrate.ts";
import {
  brief,
  bytesOf,
  fobake,
  folderWith,
  outpostWith,
} from "../support/projects.ts";
import { latin1 } from "./support.ts";

const ANCHOR = "[ProtoMap]\nSize = 20 16\n";
const FLAT = `${ANCHOR}\n[Item]\n$Id = 1\n$Proto = crate\nHex = 1 1\n`;
const CURRENT = FLAT.replace("[Item]", () => "[$Name/Item]");

const MIGRATED: [name: string, before: string, after: string][] = [
  [
    "both headers",
    `${ANCHOR}[Critter]\n[Item]\n`,
    `${ANCHOR}[$Name/Critter]\n[$Name/Item]\n`,
  ],
  ["a current map", CURRENT, CURRENT],
  ["a map half done", `${CURRENT}[Item]`, `${CURRENT}[$Name/Item]`],
  [
    "a byte-order mark, CRLF, spacing and another encoding",
    "\xef\xbb\xbf[ProtoMap]\r\n\t[ Item ] # \xff\xe0\r\nA=1",
    "\xef\xbb\xbf[ProtoMap]\r\n\t[ $Name/Item ] # \xff\xe0\r\nA=1",
  ],
  [
    "text that only looks like a header",
    `${ANCHOR}# [Item]\n_a = [Item] \\\n[Item]\n[Item]\n`,
    `${ANCHOR}# [Item]\n_a = [Item] \\\n[Item]\n[$Name/Item]\n`,
  ],
  ["a section above its anchor", `[Item]\n${ANCHOR}`, `[camp/Item]\n${ANCHOR}`],
  [
    "a section above a named anchor",
    `[Item]\n${ANCHOR}$Name = den\n`,
    `[den/Item]\n${ANCHOR}$Name = den\n`,
  ],
  ["an item's own Width", `${FLAT}Width = 2\n`, `${CURRENT}Width = 2\n`],
  ["a map's own Width", `${ANCHOR}Width = 2\n`, `${ANCHOR}Width = 2\n`],
];

for (const [name, before, after] of MIGRATED) {
  Deno.test(`migrate changes only flat headers: ${name}`, () => {
    const migration = migrateMap("Maps/camp.fomap", latin1(before));
    assert.deepEqual(migration, { bytes: latin1(after), diagnostics: [] });
  });
}

const REFUSED: [name: string, text: string, line: number, reason: RegExp][] = [
  ["HexX", `${ANCHOR}[Item]\nHexX = 1\n`, 3, /early flat/],
  ["tiles", `${ANCHOR}[Tile]\n`, 3, /early flat/],
  ["Width", "[ProtoMap]\nWidth = 9\n[Critter]\n", 3, /early flat/],
  ["Width in an empty map", "[ProtoMap]\nWidth = 9\n", 2, /early flat/],
  [
    "HexX under new headers",
    `${ANCHOR}[$Name/Item]\nHexX = 1\n`,
    4,
    /early flat/,
  ],
  ["the SDK's", "[Header]\nVersion 4\n[Tiles]\n[Objects]\n", 1, /SDK/],
  ["no anchor", "[Item]\n", 1, /which map/],
  ["two maps below", `[Item]\n${ANCHOR}${ANCHOR}`, 1, /which map/],
  ["a continued header", `${ANCHOR}[ \\\nItem \\\n]\n`, 3, /several lines/],
  ["a conflict", `${FLAT}<<<<<<< a\n=======\n>>>>>>> b\n`, 8, /conflict/],
  ["CR alone", FLAT.replaceAll("\n", "\r"), 1, /CR alone/],
  ["UTF-16", FLAT.replace(/[^]/g, "$&\0"), 1, /UTF-16/],
];

for (const [name, text, line, reason] of REFUSED) {
  Deno.test(`migrate refuses a map with the reason: ${name}`, () => {
    const { bytes, diagnostics } = migrateMap("camp.fomap", bytesOf(text));
    assert.deepEqual(bytes, bytesOf(text));
    assert.deepEqual(diagnostics.map((d) => [d.severity, d.line]), [[
      "error",
      line,
    ]]);
    assert.match(diagnostics[0].message, reason);
  });
}

Deno.test("migrate warns once of side numbers, and leaves them", () => {
  const critters = [90, 2, 5].map((dir) => `[Critter]\nDir = ${dir}\n`).join(
    "",
  );
  const { bytes, diagnostics } = migrateMap(
    "a.fomap",
    bytesOf(ANCHOR + critters),
  );
  assert.deepEqual(
    bytes,
    bytesOf(ANCHOR + critters.replaceAll("[", () => "[$Name/")),
  );
  assert.deepEqual(diagnostics.map(brief), ["direction-units a.fomap:6"]);
  assert.match(diagnostics[0].message, /2 critters/);
});

Deno.test("a migrated map passes the check", async () => {
  const { bytes } = migrateMap("camp.fomap", bytesOf(FLAT));
  using project = outpostWith({ "Maps/camp.fomap": bytes });
  assert.deepEqual(
    (await check([project.at("Maps/camp.fomap")])).diagnostics,
    [],
  );
});

Deno.test("fobake migrate takes folders, and goes on past a refusal", () => {
  const early = `${ANCHOR}[Tile]\n`;
  using folder = folderWith({
    "a.fomap": early,
    "deep/B.FOMAP": FLAT,
    "c.txt": FLAT,
  });
  const run = (...args: string[]) =>
    fobake(["migrate", ...args], { cwd: folder.root });
  const texts = () =>
    ["a.fomap", "deep/B.FOMAP", "c.txt"].map((path) =>
      Deno.readTextFileSync(folder.at(path))
    );

  const checked = run("deep", "--check", "--format", "json");
  assert.equal(checked.code, 1);
  assert.deepEqual(JSON.parse(checked.stdout).changes, [{
    file: "deep/B.FOMAP",
  }]);
  assert.deepEqual(texts(), [early, FLAT, FLAT]);

  const { code, stdout } = run(".");
  assert.equal(code, 1);
  assert.match(stdout, /Rewrote deep\/B.FOMAP\nRefused a.fomap/);
  assert.deepEqual(texts(), [early, CURRENT, FLAT]);
  assert.equal(run("deep", "--check").code, 0);
});

Deno.test("fobake migrate fails where there is no map", () => {
  using folder = folderWith({ "notes.txt": "a = 1\n" });
  assert.equal(fobake(["migrate", folder.root]).code, 1);
  assert.equal(fobake(["migrate", folder.at("notes.txt")]).code, 1);
  assert.equal(fobake(["migrate", folder.at("absent.fomap")]).code, 2);
});
