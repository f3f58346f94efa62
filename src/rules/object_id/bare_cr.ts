import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const bareCr: ObjectIdRule = {
  id: "object-id.rule.bare-cr",
  severity: "warning",
  docs: {
    summary: "The lines of an id file end in LF or CRLF.",
    why:
      "The compiler ends raw ids and comments only at LF, so it would see one long line.",
    bad: doorIds("front\rback"),
    good: doorIds("front", "back"),
  },
  list({ text: { bareCrs, source } }, { report }) {
    if (bareCrs.length === 0) return;
    report({
      at: source.span(bareCrs[0]),
      message:
        "The line ends in a CR alone, which the compiler does not take for a line end",
      hint: "Save the file with LF or CRLF line ends",
      fix: bareCrs.map((start) => ({ start, end: start + 1, text: "\n" })),
    });
  },
};
