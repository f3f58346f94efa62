import * as v from "npm:valibot@1.6.0";
import { RunError } from "../diagnostics/input_error.ts";
import { readOptional } from "../project/disk.ts";
import { parseJsonFile, versioned } from "../project/json_file.ts";
import { listRules, RULE_LIST_VERSION } from "./rule_list.ts";

/** As much of a listed rule as is compared. */
export interface GradedRule {
  id: string;
  severity: string;
}

/** What changed between two lists of rules. */
export interface RuleChanges {
  added: GradedRule[];
  removed: GradedRule[];
  severityChanged: { id: string; from: string; to: string }[];
}

const LIST_SCHEMA = versioned(RULE_LIST_VERSION, {
  rules: v.array(v.object({ id: v.string(), severity: v.string() })),
});

/** @throws {RunError} If `fobake rules --format json` did not write the file. */
export function readRuleList(file: string): { rules: GradedRule[] } {
  const bytes = readOptional(file);
  if (bytes === undefined) throw new RunError(`No such list of rules: ${file}`);
  return parseJsonFile(file, bytes, LIST_SCHEMA);
}

/**
 * Classifies, by id, what changed since an earlier list.
 *
 * @param newer By default, this version's list.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const retired = { id: "content.rule.retired", severity: "note" };
 * assert.deepEqual(compareRules({ rules: [retired] }).removed, [retired]);
 * ```
 */
export function compareRules(
  older: { rules: GradedRule[] },
  newer: { rules: GradedRule[] } = listRules(),
): RuleChanges {
  const [before, after] = [older, newer].map(({ rules }) =>
    new Map(rules.map(({ id, severity }) => [id, severity]))
  );
  const onlyIn = (one: typeof before, other: typeof before) =>
    [...one].filter(([id]) => !other.has(id))
      .map(([id, severity]) => ({ id, severity }));
  return {
    added: onlyIn(after, before),
    removed: onlyIn(before, after),
    severityChanged: [...after]
      .map(([id, to]) => ({ id, from: before.get(id) ?? to, to }))
      .filter(({ from, to }) => from !== to),
  };
}
