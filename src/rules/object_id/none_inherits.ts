import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorIds } from "./examples.ts";

export const noneInherits: ObjectIdRule = {
  id: "object-id.rule.none-inherits",
  severity: "warning",
  docs: {
    summary: "`object_id_validate: none` is set only where ids are off.",
    why:
      "`none` does not refuse ids, though meta templates say so: it takes the superclass's mode.",
    bad: {
      ...doorIds("front"),
      [`${DOOR}/Gate/!Class.sk-meta`]: "object_id_validate: none\n",
    },
    good: {
      "Skookum/Object/Lamp/!Class.sk-meta": "object_id_validate: none\n",
    },
  },
  class({ name, validate, mode, modeFrom }, { report }) {
    if (validate?.value !== "none" || mode === "off") return;
    report({
      at: validate.span,
      message:
        `none does not switch ids off: ${name} takes the mode ${mode} from ${
          modeFrom!.name
        }`,
      hint:
        "Remove the line, or set parse with an empty id file to refuse every name",
    });
  },
};
