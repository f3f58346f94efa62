import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const unterminatedSymbol: ObjectIdRule = {
  id: "object-id.rule.unterminated-symbol",
  severity: "error",
  docs: {
    summary: "A quoted name is closed on its line.",
    why:
      "A lost quote makes the compiler take the following lines for part of the name.",
    bad: doorIds("'front"),
    good: doorIds("'front'"),
  },
  name(written, { text, report }) {
    if (written.fault?.kind !== "unterminated-symbol") return;
    report({
      at: text.span(written),
      message: "The name has no closing quote on its line",
      hint: "End it with ', and write a backslash that is part of it as \\\\",
    });
  },
};
