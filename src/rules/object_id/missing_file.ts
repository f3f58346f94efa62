import { isListMode } from "../../object_ids/sk_class.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { DOOR, doorMeta } from "./examples.ts";

export const missingFile: ObjectIdRule = {
  id: "object-id.rule.missing-file",
  severity: "warning",
  docs: {
    summary: "A class that sets a list mode has an id file.",
    why:
      "With `parse` every id of the class is refused; with `exist` and `defer` none is checked.",
    bad: { [`${DOOR}/!Class.sk-meta`]: "object_id_validate: exist\n" },
    good: doorMeta("object_id_validate: exist"),
  },
  class(owner, { report }) {
    const { name, mode, modeFrom, idFiles, validate } = owner;
    if (!isListMode(mode) || modeFrom !== owner || idFiles.length > 0) return;
    const effect = mode === "parse"
      ? "every id is refused"
      : "no id is checked";
    report({
      at: validate!.span,
      message: `${name} has the mode ${mode} but no id file, so ${effect}`,
      hint: `List its names in ${name}.sk-ids, in the class's folder`,
    });
  },
};
