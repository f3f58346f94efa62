import assert from "node:assert/strict";
import { check, type Report } from "../../mod.ts";
import type { Rule } from "../../src/diagnostics/rule.ts";
import { brief, outpostWith } from "./projects.ts";

/** Tests that each rule finds its bad example, and nothing finds its good one. */
export function testExamples(
  rules: Rule[],
  run: (root: string) => Promise<Report> = (root) =>
    check([root], { notes: true }),
): void {
  for (const { id, docs } of rules) {
    Deno.test(`${id} tells its bad example from its good one`, async () => {
      using bad = outpostWith(docs.bad);
      using good = outpostWith(docs.good);
      // The example project has notes of its own.
      const inExample = ({ diagnostics }: Report, files: object) =>
        diagnostics.filter(({ severity, file }) =>
          severity !== "note" || file in files
        );
      const found = inExample(await run(bad.root), docs.bad);
      assert.ok(
        found.some(({ rule }) => rule === id),
        found.map(brief).join("\n"),
      );
      const left = inExample(await run(good.root), docs.good)
        .filter(({ rule, severity }) => rule === id || severity === "error");
      assert.deepEqual(left.map(brief), []);
    });
  }
}
