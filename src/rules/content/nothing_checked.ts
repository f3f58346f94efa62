import type { Findings } from "../../diagnostics/findings.ts";
import type { Rule } from "../../diagnostics/rule.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { Game } from "../../game/game.ts";

export const nothingChecked: Rule = {
  id: "content.rule.nothing-checked",
  severity: "error",
  docs: {
    summary:
      "A run finds a project or an input file, and no configured set of names is empty.",
    why:
      "A check that looks at nothing passes, and goes on passing after the files that it was meant for have moved.",
    bad: {
      "fobake.json":
        '{ "sets": { "dialogs": { "fileStems": "Dialogs/*.fodlg" } } }',
    },
    good: { "fobake.json": '{ "sets": { "maps": { "prototypes": "Map" } } }' },
  },
};

export function checkSets(
  { emptySets, configName }: Pick<Game, "emptySets" | "configName">,
  findings: Findings,
): void {
  for (const { label, cause } of emptySets) {
    findings.report(nothingChecked, {
      at: configName,
      message: `The set ${
        quote(label)
      } is empty, so nothing is checked against it`,
      hint: cause,
    });
  }
}
