import { LONGEST_NAME } from "../../object_ids/written_name.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorIds } from "./examples.ts";

export const tooLong: ObjectIdRule = {
  id: "object-id.rule.too-long",
  severity: "error",
  docs: {
    summary: "A name has at most 255 bytes.",
    why:
      "That is the most that the compiler's symbols hold. In UTF-8, a letter outside ASCII takes two bytes or more.",
    bad: doorIds("x".repeat(256)),
    good: doorIds("x".repeat(255)),
  },
  name(written, { text, report }) {
    if (written.fault?.kind !== "too-long") return;
    report({
      at: text.span(written),
      message:
        `The name has ${written.fault.length} bytes; the limit is ${LONGEST_NAME}`,
    });
  },
};
