import type { Command } from "npm:commander@15.1.0";
import type { Paint } from "../../src/diagnostics/formats/terminal.ts";
import { examples, formatOption } from "../options.ts";
import { painter, print, printJson } from "../print.ts";

interface Flags {
  format: string;
  compare?: string;
}

const EXAMPLES = examples(
  "rules",
  "rules map-format.rule.bounds",
  "rules --format json > rules.json",
  "rules --compare rules.json",
);

export function addRules(program: Command): void {
  const command = program.command("rules")
    .description("list the rules, or explain one")
    .argument("[id]", "a rule's id, or its last word")
    .option("--compare <old.json>", "say what changed since an earlier list")
    .addOption(formatOption())
    .addHelpText("after", EXAMPLES);
  command.action(async (id: string | undefined, { format, compare }: Flags) => {
    if (id !== undefined && compare !== undefined) {
      command.error("error: --compare compares whole lists, and takes no id");
    }
    const list = await import("../../src/rules/rule_list.ts");
    const text = await import("../../src/diagnostics/formats/rule_text.ts");
    const show = <T>(value: T, render: (value: T, paint: Paint) => string) =>
      format === "json" ? printJson(value) : print(render(value, painter()));

    if (compare !== undefined) {
      const { compareRules, readRuleList } = await import(
        "../../src/rules/compare_rules.ts"
      );
      show(compareRules(readRuleList(compare)), text.renderRuleChanges);
    } else if (id !== undefined) show(list.explainRule(id), text.renderRule);
    else show(list.listRules(), text.renderRuleList);
  });
}
