import { wholeFile } from "../../object_ids/text.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorIds } from "./examples.ts";

export const classMismatch: ObjectIdRule = {
  id: "object-id.rule.class-mismatch",
  severity: "error",
  docs: {
    summary: "An id file in a class's folder is named for that class.",
    why:
      "The compiler gives the names to the folder's class, whatever the file is called.",
    bad: { ...doorIds("front"), [`${DOOR}/Lamp.sk-ids`]: "desk\n" },
    good: doorIds("front"),
  },
  classFile({ file, named }, { name }, { report }) {
    const { className } = named!;
    if (className === name) return;
    report({
      at: wholeFile(file),
      message:
        `The file is named for ${className}, but its names go to ${name}, whose folder it is in`,
      hint: `Move it to the folder of ${className}, or name it for ${name}`,
    });
  },
};
