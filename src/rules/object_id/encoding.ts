import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorIds } from "./examples.ts";

export const encoding: ObjectIdRule = {
  id: "object-id.rule.encoding",
  severity: "error",
  docs: {
    summary: "No id, meta or script file is UTF-16.",
    why:
      "The compiler reads bytes, and refuses such a file. fobake counts it as empty.",
    bad: {
      ...doorIds(),
      [`${DOOR}/Door.sk-ids`]: Uint8Array.of(0xff, 0xfe, 0x61, 0),
    },
    good: doorIds("a"),
  },
  text({ isUtf16, source }, { report }) {
    if (!isUtf16) return;
    report({
      at: source.span(0),
      message: "The file is UTF-16, which the compiler cannot read",
      hint: "Save it as UTF-8",
    });
  },
};
