// The rules as data, for people and for documentation builds.
import type { Severity } from "../diagnostics/diagnostic.ts";
import { harmless } from "../diagnostics/formats/terminal.ts";
import { RunError } from "../diagnostics/input_error.ts";
import type { Rule } from "../diagnostics/rule.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { VERSION } from "../version.ts";
import { ALL_BEHAVIOURS, ALL_RULES } from "./all_rules.ts";
import { type ExampleFile, showExample } from "./shown_example.ts";

/** The format of a `RuleList`. */
export const RULE_LIST_VERSION = 1;

export interface ListedRule {
  id: string;
  /** `none` for an id that describes behaviour, and names no fault. */
  severity: Severity | "none";
  summary: string;
  why?: string;
  /** Of a behaviour: the test file that shows it. */
  test?: string;
}

export interface RuleList {
  version: number;
  /** The version of fobake that made the list. */
  fobake: string;
  /** By id. */
  rules: ListedRule[];
}

/** A rule with its examples, which are files laid over `examples/outpost`. */
export interface ExplainedRule extends ListedRule {
  bad?: ExampleFile[];
  good?: ExampleFile[];
}

const RULES = new Map<string, Rule>(ALL_RULES.map((rule) => [rule.id, rule]));

/** An id that is a behaviour as well as a rule is listed as the rule. */
const LISTED = new Map<string, ListedRule>([
  ...ALL_BEHAVIOURS.map(({ id, summary, test }): ListedRule => (
    { id, severity: "none", summary, test }
  )),
  ...ALL_RULES.map(({ id, severity, docs: { summary, why } }) => (
    { id, severity, summary, why }
  )),
].map((rule) => [rule.id, rule]));

const IDS = [...LISTED.keys()].sort();

/**
 * Every rule and behaviour, with its default severity.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.ok(listRules().rules.some(({ id }) => id === "project.rule.limit"));
 * ```
 */
export function listRules(): RuleList {
  const rules = IDS.map((id) => ({ ...LISTED.get(id)! }));
  return { version: RULE_LIST_VERSION, fobake: VERSION, rules };
}

/**
 * One rule with its examples.
 *
 * @param name Its id, or the id's last word if no other has it.
 * @throws {RunError} If there is no such rule.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(explainRule("shared-placement-ids").severity, "warning");
 * ```
 */
export function explainRule(name: string): ExplainedRule {
  const ids = isRuleId(name) ? [name] : endingIn(name);
  if (ids.length !== 1) throw new RunError(harmless(describeUnknownRule(name)));
  const docs = RULES.get(ids[0])?.docs;
  return {
    ...LISTED.get(ids[0])!,
    ...docs && { bad: showExample(docs.bad), good: showExample(docs.good) },
  };
}

export function isRuleId(id: string): boolean {
  return LISTED.has(id);
}

export function describeUnknownRule(name: string): string {
  const namesakes = endingIn(lastWordOf(name));
  const hint = namesakes.length > 0
    ? `Did you mean ${namesakes.join(" or ")}?`
    : hintAmong(name, name.includes(".") ? IDS : IDS.map(lastWordOf));
  return `Unknown rule ${quote(name)}. ${hint ?? "`fobake rules` lists them"}`;
}

function endingIn(word: string): string[] {
  return IDS.filter((id) => lastWordOf(id) === word);
}

function lastWordOf(id: string): string {
  return id.slice(id.lastIndexOf(".") + 1);
}
