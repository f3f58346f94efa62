import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const badEscape: ObjectIdRule = {
  id: "object-id.rule.bad-escape",
  severity: "error",
  docs: {
    summary: "A numeric escape is a well-formed number from 0 to 255.",
    why: "The compiler refuses it, and stops reading the file there.",
    bad: doorIds("'\\0x41'"),
    good: doorIds("'\\16r41'"),
  },
  name({ fault }, { text, report }) {
    if (fault?.kind !== "bad-escape") return;
    report({
      at: text.span(fault.range),
      message: `The number of this escape ${fault.reason}`,
      hint: "Write a byte in decimal, as \\65, or with a radix, as \\16r41",
    });
  },
};
