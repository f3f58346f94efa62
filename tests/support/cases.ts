import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { bake, check, type Diagnostic } from "../../mod.ts";
import { digestOf } from "./digest.ts";
import { folderWith, outpostWith, ROOT } from "./projects.ts";

export const CASES = join(ROOT, "tests/cases");

function readJson<T>(...parts: string[]): Record<string, T> {
  return JSON.parse(Deno.readTextFileSync(join(CASES, ...parts)));
}

/** Exactly the errors wanted, and at least the warnings: none if none is. */
export function assertFindings(
  found: Diagnostic[],
  wanted: Partial<Diagnostic>[],
) {
  const left = found.filter(({ severity }) => severity !== "note");
  const missing = wanted.filter((want) => {
    const index = left.findIndex((diagnostic) =>
      Object.entries(want)
        .every(([key, value]) => diagnostic[key as keyof Diagnostic] === value)
    );
    return index < 0 || left.splice(index, 1).length === 0;
  });
  const unexpected = left
    .filter(({ severity }) => severity === "error" || wanted.length === 0);
  assert.deepEqual({ missing, unexpected }, { missing: [], unexpected: [] });
}

/** A test for each case of a suite whose cases are laid over the example. */
export function testCases(suite: string): void {
  const expected = readJson<Partial<Diagnostic>[]>(suite, "expected.json");
  const baked = readJson<Record<string, string>>(suite, "baked.json");
  for (const [name, wanted] of Object.entries(expected)) {
    Deno.test(`${suite} case ${name}`, async () => {
      using project = outpostWith();
      using out = folderWith();
      cpSync(join(CASES, suite, name), project.root, { recursive: true });
      const checked = await check([project.root]);
      assertFindings(checked.diagnostics, wanted);
      const { diagnostics } = await bake(project.root, { out: out.root });
      assert.deepEqual(diagnostics, checked.diagnostics);
      for (const [path, digest] of Object.entries(baked[name] ?? {})) {
        assert.equal(digestOf(out.at(path)), digest, path);
      }
    });
  }
}
