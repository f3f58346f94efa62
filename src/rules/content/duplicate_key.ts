import { quote } from "../../diagnostics/wording.ts";
import type { ConfigDocument } from "../../syntax/config_document.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { axe } from "../examples.ts";

export const duplicateKey: ContentRule = {
  id: "content.rule.duplicate-key",
  severity: "warning",
  docs: {
    summary: "No section assigns one key two different values with `=`.",
    why: "The last wins without a word, so an edit of the first does nothing.",
    bad: axe("Weight = 4", "Weight = 5"),
    good: axe("Keywords = sharp", "Keywords += heavy"),
  },
  prototypeFile({ isMap, document }, context) {
    if (!isMap) checkReassignments(document, context);
  },
  mapFile: ({ document }, context) => checkReassignments(document, context),
};

function checkReassignments(
  document: ConfigDocument,
  { report }: RuleContext,
): void {
  for (const { earlier, later } of document.reassignments) {
    if (document.valueSymbol(earlier) === document.valueSymbol(later)) continue;
    report({
      at: document.keySpan(later),
      message: `${quote(document.key(later))} is assigned again, and ${
        quote(document.value(earlier))
      } is lost`,
      hint: "Remove one of the lines, or write += to extend a list",
      notes: [{
        at: document.keySpan(earlier),
        message: "Assigned here before",
      }],
    });
  }
}
