import { quote } from "../../diagnostics/wording.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";
import { describeAbsentPrototype } from "../line_checks.ts";

export const inheritanceScope: ContentRule = {
  id: "prototype-format.rule.inheritance-scope",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "Each name in `$Parent` is a prototype of the same type, in the same pack.",
    why:
      "The engine bakes each pack alone, and refuses one with a parent that it cannot find.",
    bad: axe("$Parent = guard"),
    good: axe("$Parent = knife"),
  },
  prototype(prototype, context) {
    const { brokenParents, document, parentEntry, type } = prototype;
    const repeated = !context.game.allowsRepeatedParents &&
      prototype.repeatedAncestor;
    if (repeated) {
      context.report({
        at: document.valueSpan(parentEntry!),
        message: `The ancestor ${quote(repeated.name)} is reached twice`,
        hint: "Drop a parent, or set Baking.AllowRepeatedProtoParents = True",
        unbakeable: true,
      });
    }
    for (const { name, reason } of brokenParents) {
      if (reason !== "absent") continue;
      const elsewhere = context.game.catalog.shelf(type).find(name);
      const finding = elsewhere
        ? {
          message: `The parent ${quote(name)} is in another pack`,
          notes: [{ at: elsewhere.nameSpan, message: "It is declared here" }],
        }
        : describeAbsentPrototype(type, name, context);
      const at = document.valueSpan(parentEntry!);
      if (finding) context.report({ at, ...finding, unbakeable: true });
    }
  },
};
