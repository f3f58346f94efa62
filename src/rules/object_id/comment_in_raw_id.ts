import { showId } from "../../object_ids/write_ids.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const commentInRawId: ObjectIdRule = {
  id: "object-id.rule.comment-in-raw-id",
  severity: "warning",
  docs: {
    summary: "No comment follows an unquoted id on its line.",
    why:
      "An unquoted id runs to the end of its line, so the comment is part of the name.",
    bad: doorIds("front // the old one"),
    good: doorIds("'front' // the old one"),
  },
  entry(entry, { list, report }) {
    if (!entry.isRaw || !/[ \t]\/[/*]/.test(entry.name)) return;
    report({
      at: list.text.span(entry),
      message: `What looks like a comment is part of the name ${
        showId(entry.name)
      }`,
      hint: "Put the name in quotes, or the comment on a line of its own",
    });
  },
};
