import { wholeFile } from "../../object_ids/text.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorIds } from "./examples.ts";

export const fileName: ObjectIdRule = {
  id: "object-id.rule.file-name",
  severity: "error",
  docs: {
    summary:
      "An id file is named `Class.sk-ids` or `Class-tag.sk-ids`, with `~` for the last dash if it is no compiler dependency.",
    why: "A file that only looks like an id file supplies no names.",
    bad: { ...doorIds("front"), [`${DOOR}/door extra.sk-ids`]: "back\n" },
    good: { ...doorIds("front"), [`${DOOR}/Door-extra.sk-ids`]: "back\n" },
  },
  idFile({ file, named }, { report }) {
    if (named) return;
    report({
      at: wholeFile(file),
      message: "This is not the name of an id file, so the file is not read",
      hint:
        "Name it Class.sk-ids, Class-tag.sk-ids or Class-tag.sk~ids, with the class's capital and the ending in lower case",
    });
  },
};
