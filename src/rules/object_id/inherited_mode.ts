import { isListMode } from "../../object_ids/sk_class.ts";
import { wholeFile } from "../../object_ids/text.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorIds } from "./examples.ts";

export const inheritedMode: ObjectIdRule = {
  id: "object-id.rule.inherited-mode",
  severity: "warning",
  docs: {
    summary: "A class that has id files sets its list mode itself.",
    why:
      "The compiler keeps a list only for a class that sets `parse`, `exist` or `defer` in its own meta file.",
    bad: { ...doorIds("front"), [`${DOOR}/Gate/Gate.sk-ids`]: "main\n" },
    good: {
      ...doorIds("front"),
      [`${DOOR}/Gate/Gate.sk-ids`]: "main\n",
      [`${DOOR}/Gate/!Class.sk-meta`]: "object_id_validate: parse\n",
    },
  },
  classFile({ file }, owner, { report }) {
    const { name, mode, modeFrom } = owner;
    if (!isListMode(mode) || modeFrom === owner) return;
    report({
      at: wholeFile(file),
      message: `${name} only inherits the mode ${mode} from ${
        modeFrom!.name
      }, so the compiler does not load this file`,
      hint: `Set object_id_validate: ${mode} in the !Class.sk-meta of ${name}`,
    });
  },
};
