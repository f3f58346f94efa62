import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { basename } from "node:path";
import { zipSync } from "fflate";
import { applyFixes } from "../../src/diagnostics/edits.ts";
import { review } from "../../src/check/review.ts";
import { axe, camp, item } from "../../src/rules/examples.ts";
import { CASES } from "../support/cases.ts";
import {
  brief,
  bytesOf,
  fobake,
  folderWith,
  outpostWith,
} from "../support/projects.ts";

const MAP = "Maps/camp.fomap";
const TWINS = camp(
  item(1, "crate", "Hex = 1 1"),
  item(1, "crate", "Hex = 2 2"),
);
const fix = (...paths: string[]) => review(paths, { fix: true });

Deno.test("fixes touch no other byte, and a second run finds nothing", async () => {
  const map = (bom: string, id: string, added: string, picture: string) =>
    Buffer.concat([
      bytesOf(`${bom}[ProtoMap]\r\nSize=20\t16  \r\n# Привет `),
      Uint8Array.of(0xff),
      bytesOf(
        "\r\n[$Name/Item]\r\n$Id = 1\r\n$Proto = crate\r\nHex = 1 1\r\n" +
          `[$Name/Item]\r\n$Id  =  ${id}\r\n$Proto = crate\r\nHex = 2 2\r\n` +
          `[$Name/Item]\r\n${added}$Proto = crate\r\nHex = 3 3\r\nPicMap = ${picture}`,
      ),
    ]);
  using project = outpostWith({
    [MAP]: map("\ufeff", "1", "", "Art\\Items\\COIN.png"),
  });
  const { summary } = await fix(project.at(MAP));
  assert.deepEqual(summary.fixed, { findings: 4, files: 1 });
  assert.equal(summary.errors, 0);
  assert.equal(
    Buffer.from(Deno.readFileSync(project.at(MAP))).toString("latin1"),
    map("", "2", "$Id = 3\r\n", "art/items/coin.png").toString("latin1"),
  );
  assert.deepEqual((await fix(project.at(MAP))).summary.fixed, {
    findings: 0,
    files: 0,
  });
});

Deno.test("a note's fix is applied, though notes are not listed", async () => {
  using project = outpostWith(axe("IsStatic = True"));
  const { diagnostics } = await fix(project.root);
  assert.deepEqual(diagnostics, []);
  assert.equal(
    Deno.readTextFileSync(project.at("Items/axe.foitem")),
    "[ProtoItem]\nStatic = True\n",
  );
});

Deno.test("what is off, ignored or not named is left alone", async () => {
  const cases: [config: object, path: string][] = [
    [{ rules: { "map-format.rule.shared-placement-ids": "off" } }, "."],
    [{ ignore: ["Maps/c*"] }, "."],
    [{}, "Maps/yard.fomap"],
  ];
  for (const [config, path] of cases) {
    using project = outpostWith({
      ...TWINS,
      "fobake.json": JSON.stringify(config),
    });
    await fix(project.at(path));
    assert.equal(Deno.readTextFileSync(project.at(MAP)), TWINS[MAP]);
  }
});

Deno.test("an input outside the project's folder is fixed with it", async () => {
  using shared = folderWith({ "axe.foitem": "\ufeff[ProtoItem]\n" });
  using project = outpostWith();
  const main = Deno.readTextFileSync(project.at("Outpost.fomain"));
  const input = `../${basename(shared.root)}`;
  project.write({
    "Outpost.fomain": main.replace(/InputDirs.*Items/, `$& ${input}`),
  });
  await fix(project.root);
  assert.equal(
    Deno.statSync(shared.at("axe.foitem")).size,
    "[ProtoItem]\n".length,
  );
});

Deno.test("a UTF-16 file is left alone", async () => {
  const bytes = new Uint8Array(Buffer.from(`\ufeff${TWINS[MAP]}`, "utf16le"));
  using project = outpostWith({ [MAP]: bytes });
  assert.equal((await fix(project.at(MAP))).summary.errors, 1);
  assert.deepEqual(Deno.readFileSync(project.at(MAP)), bytes);
});

Deno.test("a file with a merge conflict is left alone", async () => {
  const [ours, theirs] = ["1 1", "2 2"].map((hex) =>
    item(1, "crate", `Hex = ${hex}`)
  );
  const files = camp("<<<<<<< ours", ours, "=======", theirs, ">>>>>>> theirs");
  using project = outpostWith(files);
  assert.equal((await fix(project.at(MAP))).summary.errors, 1);
  assert.equal(Deno.readTextFileSync(project.at(MAP)), files[MAP]);
});

Deno.test("a TGA is rewritten, unless it is in an archive", async () => {
  const tga = Deno.readFileSync(
    `${CASES}/sprites/tga-top-left/Art/art/case/x.tga`,
  );
  const archive = zipSync({ "art/packed.tga": tga });
  using project = outpostWith({
    "Outpost.fomain": Deno.readFileSync(
      `${CASES}/sprites/archive-zip/Outpost.fomain`,
    ),
    "Packs/extra.zip": archive,
    "Art/art/loose.TGA": tga,
  });
  const { diagnostics } = await fix(project.root);
  assert.deepEqual(diagnostics.map(brief), [
    "tga-subset Packs/extra.zip/art/packed.tga",
  ]);
  assert.deepEqual(Deno.readFileSync(project.at("Packs/extra.zip")), archive);
});

Deno.test("a file seen twice through a link is fixed once", async () => {
  using project = outpostWith({ [MAP]: "\ufeff[ProtoMap]\nSize = 20 16\n" });
  Deno.symlinkSync("camp.fomap", project.at("Maps/fort.fomap"));
  await fix(project.at("Maps"));
  assert.equal(
    Deno.readTextFileSync(project.at(MAP)),
    "[ProtoMap]\nSize = 20 16\n",
  );
  assert.ok(Deno.lstatSync(project.at("Maps/fort.fomap")).isSymlink);
});

Deno.test("the command fixes across projects and loose files", () => {
  using one = outpostWith(TWINS);
  using two = outpostWith({ [MAP]: `\n${TWINS[MAP]}` });
  using loose = folderWith(TWINS);
  const paths = [one, two, loose].map((folder) => folder.at(MAP));
  const { code, stdout } = fobake(["check", "--fix", ...paths]);
  assert.equal(code, 0);
  assert.match(stdout, /^Fixed 3 findings in 3 files\n0 errors, 0 warnings/m);
  const mended =
    camp(item(1, "crate", "Hex = 1 1"), item(2, "crate", "Hex = 2 2"))[MAP];
  assert.deepEqual(
    paths.map((path) => Deno.readTextFileSync(path)),
    [mended, `\n${mended}`, mended],
  );
});

Deno.test("a fix that overlaps another is skipped whole", () => {
  const edit = (start: number, end: number, text: string) => ({
    start,
    end,
    text,
  });
  const { bytes, applied } = applyFixes(bytesOf("0123456789"), [
    [edit(8, 9, "c")],
    [edit(1, 3, "a")],
    [edit(5, 6, "x"), edit(2, 4, "x")],
    [edit(3, 3, "b")],
    [edit(3, 4, "x")],
    [edit(9, 11, "x")],
  ]);
  assert.deepEqual([new TextDecoder().decode(bytes), applied], [
    "0ab34567c9",
    3,
  ]);
});
