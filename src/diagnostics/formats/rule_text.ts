// What `fobake rules` prints.
import type { RuleChanges } from "../../rules/compare_rules.ts";
import type { ExplainedRule, RuleList } from "../../rules/rule_list.ts";
import type { ExampleFile } from "../../rules/shown_example.ts";
import { harmless, type Paint } from "./terminal.ts";
import { SEVERITY_STYLES } from "./text.ts";

const STYLES = { ...SEVERITY_STYLES, none: "dim" } as const;

export function renderRuleList({ rules }: RuleList, paint: Paint): string {
  return rules.map(({ id, severity, summary }) =>
    `${paint("bold", id)} (${paint(STYLES[severity], severity)})\n  ${summary}`
  ).join("\n");
}

export function renderRule(rule: ExplainedRule, paint: Paint): string {
  const { id, severity, summary, why, test, bad, good } = rule;
  return [
    `${paint("bold", id)} (${paint(STYLES[severity], severity)})`,
    summary,
    why,
    test && `This describes behaviour, which ${test} shows.`,
    bad?.length && `${paint("red", "Bad")}\n${renderFiles(bad)}`,
    good?.length && `${paint("green", "Good")}\n${renderFiles(good)}`,
  ].filter(Boolean).join("\n\n");
}

function renderFiles(files: ExampleFile[]): string {
  return files.flatMap(({ file, lines = [], description }) => [
    `  ${file}:${description ? ` ${description}` : ""}`,
    ...lines.map((line) => line && `    ${line}`),
  ]).join("\n");
}

export function renderRuleChanges(changes: RuleChanges): string {
  const lines = [
    ...changes.added.map(({ id, severity }) => `added: ${id} (${severity})`),
    ...changes.removed.map(({ id, severity }) =>
      `removed: ${id} (${severity})`
    ),
    ...changes.severityChanged.map(({ id, from, to }) =>
      `severity changed: ${id} (${from} to ${to})`
    ),
  ];
  return lines.map(harmless).join("\n") ||
    "No rule was added, removed or regraded";
}
