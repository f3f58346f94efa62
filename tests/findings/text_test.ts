import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Diagnostic } from "../../mod.ts";
import { ProgressLine } from "../../cli/progress.ts";
import { renderExcerpt } from "../../src/diagnostics/formats/excerpt.ts";
import { renderSummary } from "../../src/diagnostics/formats/summary.ts";
import { NO_COLOUR } from "../../src/diagnostics/formats/terminal.ts";
import {
  gravest,
  renderDiagnostic,
} from "../../src/diagnostics/formats/text.ts";
import { SourceText } from "../../src/diagnostics/source_text.ts";
import { ReportBuilder } from "../../src/pipeline/report.ts";
import { bytesOf } from "../support/projects.ts";

/** Where `marked` is in a file of these three parts. */
function locate(before: string, marked: string, after = "") {
  const start = bytesOf(before).length;
  return new SourceText("a.fomap", bytesOf(before + marked + after))
    .locate(start, start + bytesOf(marked).length);
}

function excerptOf(...parts: Parameters<typeof locate>): string[] {
  return renderExcerpt(locate(...parts), "red", NO_COLOUR)
    .map((line) => line.slice("  1 | ".length));
}

const FAULT: Diagnostic = {
  rule: "x.rule.y",
  severity: "error",
  message: "Wrong",
  file: "a.png",
};

Deno.test("a diagnostic shows its excerpt, notes and hint", () => {
  const diagnostic = {
    ...FAULT,
    ...locate(`${"\n".repeat(30)}Hex = `, "170 58", "\r\n"),
    notes: [{ file: "b.fomap", line: 8, column: 8, message: "Size is here" }],
    hint: "Move it",
  };
  assert.deepEqual(renderDiagnostic(diagnostic, NO_COLOUR).split("\n"), [
    "a.fomap:31:7: error[x.rule.y]: Wrong",
    "  31 | Hex = 170 58",
    "     |       ^^^^^^",
    "  note: b.fomap:8:8: Size is here",
    "  hint: Move it",
  ]);
});

Deno.test("a binary file's diagnostic has no line", () => {
  assert.equal(
    renderDiagnostic(FAULT, NO_COLOUR),
    "a.png: error[x.rule.y]: Wrong",
  );
});

const CARETS: [string, before: string, marked: string, shown: string[]][] = [
  ["tabs", "\tA =\t", "x", ["    A =    x", "           ^"]],
  ["wide letters", "名前 = ", "箱", ["名前 = 箱", "       ^^"]],
  ["Cyrillic", "Имя = ", "ящик", ["Имя = ящик", "      ^^^^"]],
  ["a combining mark", "e\u0301 = ", "x", ["e\u0301 = x", "    ^"]],
  ["an emoji", "😀 ", "x", ["😀 x", "   ^"]],
  ["an escape", "\x1b ", "\x07", ["\\u001b \\u0007", "       ^^^^^^"]],
  ["a byte-order mark", "\ufeffA = ", "x", ["A = x", "    ^"]],
  ["an absent value", "A =  ", "", ["A =", "     ^"]],
];

for (const [name, before, marked, shown] of CARETS) {
  Deno.test(`the caret is right with ${name}`, () => {
    assert.deepEqual(excerptOf(before, marked), shown);
  });
}

Deno.test("the caret is under its text however long the line", async () => {
  const length = fc.integer({ min: 0, max: 3000 });
  const filler = fc.constantFrom("a", "я", "€", "\t");
  await fc.assert(
    fc.property(length, length, filler, (before, after, letter) => {
      const parts = [
        letter.repeat(before),
        "XYZ",
        letter.repeat(after),
      ] as const;
      const [line, carets] = excerptOf(...parts);
      assert.equal(locate(...parts).column, before + 1);
      assert.equal(carets, `${" ".repeat(line.indexOf("XYZ"))}^^^`);
      assert.ok(line.replaceAll("    ", " ").length <= 112, line);
      assert.ok(!line.includes("\ufffd"));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("columns far into lines are right in any order", () => {
  const source = new SourceText("", bytesOf(`${"я".repeat(4000)}\n`.repeat(2)));
  const columns = [4000, 6000, 5000, 8001 + 6000, 7000]
    .map((offset) => source.locate(offset, offset).column);
  assert.deepEqual(columns, [2001, 3001, 2501, 3001, 3501]);
});

Deno.test("no control character of a user's reaches the terminal", () => {
  const text = "::a\x1b[2J\r\n\x9b\u202e";
  const shown = renderDiagnostic({
    ...FAULT,
    ...locate("", text),
    file: text,
    message: text,
    hint: text,
    notes: [{ file: text, message: text }],
  }, NO_COLOUR);
  assert.match(shown, /^\.\/::a\\u001b[ -~\n]+$/);
  assert.equal(shown.split("\n").length, 5);
});

Deno.test("past the limit, errors are kept first", () => {
  const all = (["note", "warning", "error", "warning", "error"] as const)
    .map((severity, line) => ({ ...FAULT, severity, line }));
  assert.deepEqual(gravest(all, 3).map(({ line }) => line), [1, 2, 4]);
});

Deno.test("the summary says what was checked, left open and written", () => {
  const report = new ReportBuilder();
  Object.assign(report.counts, { maps: 1, placements: 1200, sprites: 2 });
  report.engine = "checkout";
  report.notChecked.push(
    { what: "resource names", count: 3, reason: "art.zip is absent" },
    { what: "bindings", reason: "they are in C#", rules: ["a.b", "a.c"] },
  );
  report.add({ diagnostics: [FAULT], unlistedNotes: 4, unchecked: [] });
  const built = report.build({
    out: "Baking",
    written: 1,
    unchanged: 9000,
    removed: 2,
    withheld: 3,
    leftToEngine: [{ pack: "Texts", bakers: ["Text", "ProtoText"] }],
  });
  assert.deepEqual(renderSummary(built, NO_COLOUR), [
    "Checked 1 map (1,200 placements) and 2 sprites against the Engine checkout",
    "Not checked: resource names (3), because art.zip is absent",
    "Not checked: bindings, because they are in C#",
    "  rules: a.b, a.c",
    "Wrote 1 output to Baking, 9,000 unchanged, 2 removed, 3 withheld because of errors",
    "Left to the engine: Texts (Text, ProtoText)",
    "1 error, 0 warnings, 4 notes (see check --notes)",
  ]);
});

Deno.test("progress shows only on a long run, seldom, and is erased", () => {
  const written: string[] = [];
  let time = 0;
  const line = new ProgressLine((text) => void written.push(text), () => time);
  const run = (...times: number[]) => {
    for (time of times) {
      line.onProgress({ stage: "maps", done: time, total: 9000 });
    }
    line.clear();
  };
  run(0, 300);
  assert.equal(written.length, 0);
  run(1000, 1300, 1500, 1510, 1600);
  assert.deepEqual(written, [
    "\r\x1b[KMaps 1,500 of 9,000…",
    "\r\x1b[KMaps 1,600 of 9,000…",
    "\r\x1b[K",
  ]);
});
