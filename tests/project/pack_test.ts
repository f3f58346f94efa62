import assert from "node:assert/strict";
import * as fc from "fast-check";
import { matcherOf } from "../../src/project/pack_patterns.ts";
import { findProject, openProjectAt } from "../../src/project/project.ts";
import { folderWith } from "../support/projects.ts";

const PATTERNS: [pattern: string, matched: string[], unmatched: string[]][] = [
  ["*.png", ["a.png", ".png"], ["d/a.png", "a.PNG", "axpng"]],
  ["**/*.png", ["a.png", "d/e/a.png"], ["a.png/b"]],
  ["art/**", ["art/a", "art/d/a"], ["art", "x/art/a"]],
  ["a**z", ["az", "a/b/z"], ["a/b"]],
  ["a?c", ["abc"], ["ac", "a/c"]],
  ["[ab]{c,d}+", ["[ab]{c,d}+"], ["ac"]],
  ["карты/*", ["карты/a"], ["Карты/a"]],
];

for (const [pattern, matched, unmatched] of PATTERNS) {
  Deno.test(`the pack pattern ${pattern} matches as in the engine`, () => {
    assert.deepEqual(
      [...matched, ...unmatched].filter(matcherOf([pattern])),
      matched,
    );
  });
}

/** Tries every way in which the pattern's first part can take a start of the path. */
function matchesPlainly(pattern: string, path: string): boolean {
  const part = /^(\*\*+\/?|[^])/.exec(pattern)?.[0];
  if (part === undefined) return path === "";
  const takes = (start: string) => {
    if (part === "?") return start.length === 1 && start !== "/";
    if (part === "*") return !start.includes("/");
    if (!part.startsWith("**")) return start === part;
    return !part.endsWith("/") || start === "" || start.endsWith("/");
  };
  return Array.from({ length: path.length + 1 }, (_, end) => end).some((end) =>
    takes(path.slice(0, end)) &&
    matchesPlainly(pattern.slice(part.length), path.slice(end))
  );
}

Deno.test("pack patterns agree with a plain search", async () => {
  const text = (letters: string) =>
    fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const patterns = fc.array(text("a./***?|"), { maxLength: 2 });
  await fc.assert(
    fc.property(
      patterns,
      text("aa./|"),
      (patterns, path) =>
        matcherOf(patterns)(path) ===
          patterns.some((each) => matchesPlainly(each, path)),
    ),
    { seed: 5, numRuns: 3000 },
  );
});

Deno.test("a pack pattern of many stars does not backtrack", () => {
  const matches = matcherOf([`${"**a".repeat(40)}**b`, `${"*a".repeat(40)}b`]);
  const path = "a".repeat(200);
  assert.deepEqual([matches(path), matches(`${path}b`)], [false, true]);
});

async function filesOfPack(lines: string, paths: string[]) {
  using folder = folderWith({
    "Game.fomain": `[ResourcePack]\nName = Pack\n${lines}\n`,
    ...Object.fromEntries(paths.map((path) => [path, ""])),
  });
  const { packs: [pack] } = await openProjectAt(folder.root);
  const names = [...pack.files.values()].map(({ name }) => name).sort();
  return { names, absent: pack.absent.map(({ path }) => path) };
}

Deno.test("a pack's last input wins a shared path", async () => {
  assert.deepEqual(
    await filesOfPack("InputDirs = B None A", ["A/x", "B/x", "B/y"]),
    { names: ["A/x", "B/y"], absent: ["None"] },
  );
});

Deno.test("a pack passes over the names that the engine does", async () => {
  const paths = ["A/.a", "A/~a", "A/_a", "A/_d/a", "A/.d/a", "A/d/a"];
  assert.deepEqual((await filesOfPack("InputDirs = A", paths)).names, [
    "A/_a",
    "A/d/a",
  ]);
});

Deno.test("a pack's exclusions override its inclusions", async () => {
  const lines =
    "InputDirs = A\nIncludePatterns = **.png *.tga\nExcludePatterns = old/**";
  const paths = ["A/a.tga", "A/d/a.png", "A/d/a.tga", "A/old/a.png"];
  assert.deepEqual((await filesOfPack(lines, paths)).names, [
    "A/a.tga",
    "A/d/a.png",
  ]);
});

Deno.test("a path belongs to the nearest project above it", () => {
  using folder = folderWith({
    "A.fomain": "",
    "B.fomain": "",
    "in/C.FOMAIN": "",
    "in/Maps/m.fomap": "",
  });
  assert.equal(
    findProject(folder.at("in/Maps/m.fomap")),
    folder.at("in/C.FOMAIN"),
  );
  assert.equal(findProject(folder.at("B.fomain")), folder.at("B.fomain"));
  assert.throws(
    () => findProject(folder.root),
    /name one of A.fomain, B.fomain/,
  );
});
