import { showId } from "../../object_ids/write_ids.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const duplicateId: ObjectIdRule = {
  id: "object-id.rule.duplicate-id",
  severity: "warning",
  docs: {
    summary: "A file lists each name once.",
    why:
      "A repeat is harmless in itself, but is often another name mistyped. Different files may share names.",
    bad: doorIds("front", "'front'"),
    good: doorIds("front", "Front"),
  },
  entry(entry, { list, report }) {
    const first = list.firstOf(entry.name)!;
    if (first === entry.start) return;
    report({
      at: list.text.span(entry),
      message: `The name ${showId(entry.name)} is listed already`,
      notes: [{
        at: list.text.source.span(first),
        message: "It is first listed here",
      }],
    });
  },
};
