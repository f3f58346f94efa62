import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";
import { reportRejection } from "../line_checks.ts";

export const strictValues: ContentRule = {
  id: "prototype-format.rule.strict-values",
  severity: "error",
  docs: {
    summary: "Each value parses as a whole and fits its type.",
    why: "The engine refuses the pack, without saying at which line.",
    bad: axe("Weight = -1"),
    good: axe("Weight = 1"),
  },
  prototype({ own }, context) {
    for (const rejection of own.rejections) {
      if (rejection.kind === "value") reportRejection(rejection, context);
    }
  },
};
