import { quote } from "../../diagnostics/wording.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";

export const acyclicInheritance: ContentRule = {
  id: "prototype-format.rule.acyclic-inheritance",
  severity: "error",
  docs: {
    summary: "No prototype is its own ancestor.",
    why:
      "The engine's baker follows the cycle until it crashes. Each cycle is reported once, at the link that closes it.",
    bad: axe("$Parent = axe"),
    good: axe("$Parent = knife"),
  },
  prototype(
    { brokenParents, document, parentEntry, name, type },
    { game, report },
  ) {
    for (const parent of brokenParents) {
      if (parent.reason !== "cycle") continue;
      const next = game.catalog.shelf(type).find(parent.name)!;
      report({
        at: document.valueSpan(parentEntry!),
        message: next.name === name
          ? `${quote(name)} is its own parent`
          : `${quote(name)} is its own ancestor, through ${quote(parent.name)}`,
        notes: next.name === name ? [] : [{
          at: next.document.valueSpan(next.parentEntry!),
          message: "The cycle goes on here",
        }],
        unbakeable: true,
      });
    }
  },
};
