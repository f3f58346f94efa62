import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const unterminatedComment: ObjectIdRule = {
  id: "object-id.rule.unterminated-comment",
  severity: "error",
  docs: {
    summary: "Every `/*` is closed.",
    why:
      "The rest of the file is lost in the comment. Comments nest, so each `/*` needs a `*/` of its own.",
    bad: doorIds("/* old /* older */", "front"),
    good: doorIds("/* old /* older */ */", "front"),
  },
  text({ openComments }, { report }) {
    for (const at of openComments) {
      report({
        at,
        message: "The comment is never closed",
        hint: "Comments nest: give each /* a */ of its own",
      });
    }
  },
};
