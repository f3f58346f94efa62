import { showId } from "../../object_ids/write_ids.ts";
import { unescapedBytes } from "../../object_ids/written_name.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const controlChar: ObjectIdRule = {
  id: "object-id.rule.control-char",
  severity: "warning",
  docs: {
    summary: "An id holds no unescaped control character but tab.",
    why: "It cannot be seen in an editor, and is seldom meant.",
    bad: doorIds("front\x01"),
    good: doorIds("'front\\1'"),
  },
  entry(entry, { list: { text }, report }) {
    if (!/[^\t -~\x80-\xff]/.test(unescapedBytes(entry, text))) return;
    report({
      at: text.span(entry),
      message: "The name holds a control character",
      hint: `Remove it, or write ${showId(entry.name)} if it is meant`,
    });
  },
};
