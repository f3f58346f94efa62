import assert from "node:assert/strict";
import * as fc from "fast-check";
import { unifiedDiff } from "../../src/mapper/unified_diff.ts";
import { bytesOf } from "../support/projects.ts";

const diffOf = (before: string, after: string) =>
  unifiedDiff("m", bytesOf(before), bytesOf(after));
const linesOf = (text: string): string[] =>
  text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Applies a diff, and sees that its numbers and its context are right. */
function apply(diff: string, before: string): string {
  const old = linesOf(before), next: string[] = [];
  let at = 0;
  for (const hunk of diff.split(/^(?=@@)/m).slice(1)) {
    const [header, ...lines] = linesOf(hunk);
    const [oldStart, oldCount, newStart, newCount] = header.match(/\d+/g)!.map(
      Number,
    );
    while (at < oldStart - Math.sign(oldCount)) next.push(old[at++]);
    assert.equal(next.length, newStart - Math.sign(newCount));
    const ends = [at + oldCount, next.length + newCount];
    lines.forEach((line, index) => {
      const text = line.slice(
        1,
        lines[index + 1]?.[0] === "\\" ? -1 : undefined,
      );
      if (" -".includes(line[0])) assert.equal(text, old[at++]);
      if (" +".includes(line[0])) next.push(text);
    });
    assert.deepEqual([at, next.length], ends);
  }
  return next.concat(old.slice(at)).join("");
}

Deno.test("a diff has three lines of context", () => {
  assert.equal(
    diffOf("1\n2\n3\n4\n\n5\n6", "1\n2\n3\n4\n\n5\n7\n"),
    "--- a/m\n+++ b/m\n@@ -4,4 +4,4 @@\n 4\n \n 5\n-6\n\\ No newline at end of file\n+7\n",
  );
});

Deno.test("a diff turns the old text into the new", async () => {
  const part = fc.constantFrom(
    "a\n",
    "b\n",
    "c\r\n",
    "\n",
    "\r\n",
    "d",
    "1\n2\n3\n4\n5\n\n",
  );
  const text = fc.array(part, { maxLength: 40, size: "max" }).map((parts) =>
    parts.join("")
  );
  await fc.assert(
    fc.property(text, text, (before, after) => {
      assert.equal(apply(diffOf(before, after), before), after);
    }),
    { seed: 5, numRuns: 500 },
  );
});

const SECTIONS = Array.from(
  { length: 20_000 },
  (_, id) => `[Item]\n$Id = ${id}\nHex = 1 1\n\n`,
);

Deno.test("a diff of a wholly reordered map is still right", () => {
  const before = SECTIONS.join(""), after = SECTIONS.toReversed().join("");
  assert.equal(apply(diffOf(before, after), before), after);
});

Deno.test("a diff of a map changed in every section is still the shortest", () => {
  const before = SECTIONS.join("");
  const diff = diffOf(before, before.replaceAll("1 1", "2 2"));
  assert.equal(diff.match(/^-(?!-)/gm)!.length, SECTIONS.length);
});
