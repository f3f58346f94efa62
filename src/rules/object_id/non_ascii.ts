import { showId } from "../../object_ids/write_ids.ts";
import { unescapedBytes } from "../../object_ids/written_name.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const nonAscii: ObjectIdRule = {
  id: "object-id.rule.non-ascii",
  severity: "warning",
  docs: {
    summary: "An id is written in ASCII.",
    why:
      "Names are compared as bytes, so such a name matches only if the id file and the script have the same encoding.",
    bad: doorIds("café"),
    good: doorIds("cafe"),
  },
  entry(entry, { list: { text }, report }) {
    if (!/[\x80-\xff]/.test(unescapedBytes(entry, text))) return;
    report({
      at: text.span(entry),
      message: `The name ${
        showId(entry.name)
      } is not ASCII, so whether a script matches it depends on how both are encoded`,
      hint:
        "Use ASCII, or write each other byte as an escape in quotes, as \\233",
    });
  },
};
