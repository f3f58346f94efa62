import { LOOKUP } from "../../object_ids/class_meta.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { script } from "./examples.ts";

export const notEnabled: ObjectIdRule = {
  id: "object-id.rule.not-enabled",
  severity: "error",
  docs: {
    summary: "An id is used only with a class that has, or inherits, a mode.",
    why:
      "Object ids are off until a meta file switches them on, and the compiler refuses every use.",
    bad: script("Mind@'main'"),
    good: script("Door@'front'"),
  },
  refusal(refusal, { use, report }) {
    if (refusal.kind !== "not-enabled") return;
    const { name, modeFrom } = refusal.owner;
    report({
      at: use.text.span(use),
      message: `${name} has object ids off`,
      hint: modeFrom
        ? `Remove ${LOOKUP}: false from the meta file of ${modeFrom.name}`
        : `Set object_id_validate in the !Class.sk-meta of ${name} or of a superclass`,
    });
  },
};
