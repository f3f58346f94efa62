import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { check } from "../../mod.ts";
import { isFixable } from "../../src/check/fixable.ts";
import { review } from "../../src/check/review.ts";
import type { Example } from "../../src/diagnostics/rule.ts";
import { LIMITS } from "../../src/limits.ts";
import { brief, OUTPOST, outpostWith } from "../support/projects.ts";
import { bigU32, join, times, zeros } from "./writers/fields.ts";
import { bam, drawingOf, spr } from "./writers/formats.ts";
import { chunk, pngOfChunks } from "./writers/png.ts";

const FOLDER = "Art/art/items/";
const DOT = { width: 1, height: 1, indices: Uint8Array.of(1) };

/** The findings of these files, put beside the example's item images. */
async function findingsOf(files: Example): Promise<string[]> {
  using project = outpostWith(Object.fromEntries(
    Object.entries(files).map(([name, contents]) => [FOLDER + name, contents]),
  ));
  const { diagnostics } = await check([project.root]);
  return diagnostics.map((found) => brief(found).replace(FOLDER, ""));
}

/** `0.fofrm` and on, each using the next `uses` times, and the last an image. */
function chainOf(length: number, uses: number): Example {
  const links = times(length, (n) => {
    const next = n + 1 < length ? `${n + 1}.fofrm` : "dot.bam";
    const keys = times(uses, (use) => `frm_${use} = ${next}\n`).join("");
    return [`${n}.fofrm`, `fps = 0\ncount = ${uses}\n${keys}`];
  });
  return { ...Object.fromEntries(links), "dot.bam": bam(DOT) };
}

Deno.test("a PNG header of 60,000 x 60,000 is past the limit", async () => {
  const header = join(bigU32(60_000, 60_000), [8, 6, 0, 0, 0]);
  const bytes = pngOfChunks(header, [chunk("IDAT", deflateSync(zeros(999)))]);
  assert.deepEqual(await findingsOf({ "x.png": bytes }), ["limit x.png"]);
});

Deno.test("40 FOFRMs that each use the next twice stop at the limit", async () => {
  assert.deepEqual(await findingsOf(chainOf(40, 2)), ["limit 24.fofrm"]);
});

Deno.test("a chain of FOFRMs may be as long as the limit, and no longer", async () => {
  const { fofrmDepth } = LIMITS;
  assert.deepEqual(await findingsOf(chainOf(fofrmDepth, 1)), []);
  const found = await findingsOf(chainOf(fofrmDepth + 1, 1));
  assert.deepEqual(found, ["limit 0.fofrm"]);
});

Deno.test("each FOFRM on a cycle is reported, and none that leads into it", async () => {
  const found = await findingsOf({
    "a.fofrm": "frm = b.fofrm",
    "b.fofrm": "count = 2\nfrm_0 = coin.png\nfrm_1 = ../items/a.fofrm",
    "into.fofrm": "frm = a.fofrm",
  });
  assert.deepEqual(found, [
    "fofrm-reference a.fofrm:1",
    "fofrm-reference b.fofrm:3",
  ]);
});

Deno.test("what only a reference's options bring out is told at its line", async () => {
  const found = await findingsOf({
    "x.spr": spr([drawingOf(4, 4)], { Stand: [0], Walk: [0, 1] }),
    "x.fofrm": "count = 2\nfrm_0 = x$stand.spr\nfrm_1 = x$walk.spr",
    "y.fofrm": "frm = x$Wlak.spr",
  });
  assert.deepEqual(found, [
    "engine-misread x.fofrm:3",
    "fofrm-reference y.fofrm:1",
  ]);
});

Deno.test("a BAM cycle may have 100 frames, and no more", async () => {
  const files = { "a.bam": bam(DOT, 100), "b.bam": bam(DOT, 101) };
  assert.deepEqual(await findingsOf(files), ["playback-timing b.bam"]);
});

Deno.test("a FOFRM whose lines end in CR alone is told so", async () => {
  const files = {
    "a.fofrm": "fps = 5\rfrm = coin.png\r",
    "b.fofrm": "frm = coin.png\r",
  };
  assert.deepEqual(await findingsOf(files), ["malformed-inputs a.fofrm:1"]);
});

const textOf = (path: string) => Deno.readTextFileSync(`${OUTPOST}/${path}`);

Deno.test("a reference that an absent archive may hold is not checked", async () => {
  using project = outpostWith({
    "Outpost.fomain": textOf("Outpost.fomain")
      .replace("InputDirs = Art", "$&\nInputFiles = more.zip"),
    [`${FOLDER}a.fofrm`]: "count = 2\nfrm_0 = far.png\nfrm_1 = away.png",
    [`${FOLDER}b.fofrm`]: "frm = a.fofrm",
  });
  const { diagnostics, summary } = await check([project.root]);
  assert.deepEqual(diagnostics.map(({ rule }) => rule), [
    "project.rule.absent-input",
  ]);
  const gap = summary.notChecked.find(({ what }) =>
    what === "FOFRM references"
  );
  assert.equal(gap?.count, 2);
});

Deno.test("a count that every direction falls short of is one finding", async () => {
  const directions = times(6, (n) => `[dir_${n}]\nfrm_0 = coin.png\n`);
  const files = { "a.fofrm": `fps = 5\ncount = 2\n${directions.join("")}` };
  assert.deepEqual(await findingsOf(files), ["fofrm-reference a.fofrm:2"]);
});

Deno.test("a reference's hint and fix count from the FOFRM's folder", async () => {
  const lines = (...names: string[]) =>
    `count = 4\n${names.map((name, n) => `frm_${n} = ${name}\n`).join("")}`;
  const file = `${FOLDER}a.fofrm`;
  using project = outpostWith({
    [file]: lines("Well_0.PNG", "..\\Tiles\\sand.png", "Dot$0.bam", "con.png"),
    [`${FOLDER}dot.bam`]: bam(DOT),
  });
  assert.deepEqual(
    (await check([project.root])).diagnostics.map((d) => d.hint),
    [
      "Write well_0.png: only letter case differs",
      "Write ../tiles/sand.png: only letter case differs",
      "Write dot$0.bam: only letter case differs",
      "Did you mean coin.png?",
    ],
  );
  await review([project.root], { fix: true });
  assert.equal(
    Deno.readTextFileSync(project.at(file)),
    lines("well_0.png", "../tiles/sand.png", "dot$0.bam", "con.png"),
  );
});

for (
  const [line, rule, words] of [
    ["offs_x = 99999", "runtime-container", /offset of 99999/],
    ["next_y_0 = -40000", "runtime-container", /motion of 0 -40000/],
    ["count = abc", "fofrm-count", /"abc" is no number/],
    ["fps = fast", "engine-misread", /"fast" is no number, so fps is 0/],
    ["offs_y = 1O", "engine-misread", /"1O" is no number/],
    ["fps = -1", "playback-timing", /positive fps/],
  ] as const
) {
  Deno.test(`${line} is told at its line`, async () => {
    const file = `${FOLDER}a.fofrm`;
    using project = outpostWith({ [file]: `frm = coin.png\n${line}\n` });
    const { diagnostics } = await check([project.at(file)]);
    assert.deepEqual(diagnostics.map(brief), [`${rule} ${file}:2`]);
    assert.match(`${diagnostics[0].message} ${diagnostics[0].hint}`, words);
  });
}

Deno.test("a PNG named .tga is told so, and no fix is offered", async () => {
  const png = Deno.readFileSync(`${OUTPOST}/${FOLDER}coin.png`);
  using project = outpostWith({ [`${FOLDER}a.tga`]: png });
  const [found] = (await check([project.root])).diagnostics;
  assert.equal(found.message, "The file is a PNG, not a TGA");
  assert.equal(isFixable(found), false);
});
