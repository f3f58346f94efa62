import { wholeFile } from "../../object_ids/text.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorIds } from "./examples.ts";

export const misplacedFile: ObjectIdRule = {
  id: "object-id.rule.misplaced-file",
  severity: "warning",
  docs: {
    summary:
      "An id file lies in a class's folder, or in `ObjectId` beside the compiler's output.",
    why: "The compiler looks nowhere else, so the names are not accepted.",
    bad: { ...doorIds("front"), "Skookum/Door-More.sk-ids": "back\n" },
    good: { ...doorIds("front"), [`${DOOR}/Door-More.sk-ids`]: "back\n" },
  },
  stray({ file, named }, { report }) {
    report({
      at: wholeFile(file),
      message:
        "The compiler does not look for id files here, so this one supplies no names",
      hint: `Move it to the folder of ${
        named!.className
      } in an enabled overlay`,
    });
  },
};
