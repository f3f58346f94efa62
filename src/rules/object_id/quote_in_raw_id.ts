import { showId } from "../../object_ids/write_ids.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const quoteInRawId: ObjectIdRule = {
  id: "object-id.rule.quote-in-raw-id",
  severity: "warning",
  docs: {
    summary: "An unquoted id holds no `'`.",
    why:
      "Text before a quote, even a comma, makes the rest of the line one name, quotes and all.",
    bad: doorIds("'front', 'back'"),
    good: doorIds("'front' 'back'"),
  },
  entry(entry, { list, report }) {
    if (!entry.isRaw || !entry.name.includes("'")) return;
    report({
      at: list.text.span(entry),
      message: "The rest of the line is one name, with its quotes",
      hint: `Separate quoted names with blanks only, or write ${
        showId(entry.name)
      } if this name is meant`,
    });
  },
};
