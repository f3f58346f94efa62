import assert from "node:assert/strict";
import { join } from "node:path";
import { check, type Diagnostic } from "../../mod.ts";
import { OBJECT_ID_RULES } from "../../src/rules/object_id_rules.ts";
import { assertFindings, CASES } from "../support/cases.ts";
import { testExamples } from "../support/rule_examples.ts";

const SUITE = join(CASES, "object-ids");
const expected: Record<string, Partial<Diagnostic>[]> = JSON.parse(
  Deno.readTextFileSync(join(SUITE, "expected.json")),
);

for (const [name, wanted] of Object.entries(expected)) {
  Deno.test(`object-ids case ${name}`, async () => {
    const { diagnostics } = await check([join(SUITE, name)]);
    assertFindings(diagnostics, wanted);
    // These cases list every warning, too.
    assert.equal(diagnostics.length, wanted.length);
  });
}

testExamples(OBJECT_ID_RULES);
