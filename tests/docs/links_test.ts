import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import Slugger from "npm:github-slugger@2.0.0";
import { ROOT } from "../support/projects.ts";
import { PAGES, tokensOf } from "./pages.ts";

function linksOf(page: string): { file: string; anchor?: string }[] {
  return tokensOf(page).flatMap((token) => {
    if (token.type !== "link" && token.type !== "image") return [];
    if (URL.canParse(token.href)) return [];
    const [path, anchor] = token.href.split("#");
    const file = path ? posix.join(posix.dirname(page), path) : page;
    return [{ file, anchor }];
  });
}

const ANCHORS = new Map(PAGES.map((page) => {
  const slugger = new Slugger();
  const anchors = tokensOf(page).flatMap((token) =>
    token.type === "heading" ? [slugger.slug(token.text)] : []
  );
  return [page, anchors];
}));

Deno.test("the manual's links lead to files and headings that exist", () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page).filter(({ file, anchor }) =>
      anchor ? !ANCHORS.get(file)?.includes(anchor) : !existsSync(ROOT + file)
    ).map((link) => ({ page, ...link }))
  );
  assert.deepEqual(broken, []);
});

Deno.test("the README links to every page", () => {
  const linked = ["README.md", ...linksOf("README.md").map(({ file }) => file)];
  assert.deepEqual(PAGES.filter((page) => !linked.includes(page)), []);
});
