import { showId } from "../../object_ids/write_ids.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const trailingSpace: ObjectIdRule = {
  id: "object-id.rule.trailing-space",
  severity: "warning",
  docs: {
    summary: "An unquoted id does not end in a space or tab.",
    why:
      "The blanks are part of the name, so a script that leaves them out does not match it.",
    bad: doorIds("front "),
    good: doorIds("front"),
  },
  entry(entry, { list, report }) {
    if (!entry.isRaw || !/[ \t]$/.test(entry.name)) return;
    report({
      at: list.text.span(entry),
      message: `The blanks at the end of the line are part of the name ${
        showId(entry.name)
      }`,
      hint: "Remove them, or put the name in quotes if they are meant",
    });
  },
};
