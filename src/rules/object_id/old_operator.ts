import { OLD_OPERATOR } from "../../object_ids/refusal.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { script } from "./examples.ts";

export const oldOperator: ObjectIdRule = {
  id: "object-id.rule.old-operator",
  severity: "error",
  docs: {
    summary: "The name of an id is taken with `@#`, not `@=`.",
    why:
      "An older page of the documentation has `@=`, which the compiler does not know.",
    bad: script("Door@='front'"),
    good: script("Door@#'front'"),
  },
  use({ operator, literal, text }, { report }) {
    if (operator !== OLD_OPERATOR) return;
    const range = {
      start: literal.start - operator.length,
      end: literal.start,
    };
    report({
      at: text.span(range),
      message: "The compiler has no operator @=",
      hint: "Write @# for the name of an id",
      fix: [{ ...range, text: "@#" }],
    });
  },
};
