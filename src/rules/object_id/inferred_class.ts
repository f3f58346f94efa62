import { showId } from "../../object_ids/write_ids.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { script } from "./examples.ts";

export const inferredClass: ObjectIdRule = {
  id: "object-id.rule.inferred-class",
  severity: "warning",
  docs: {
    summary: "An id without a class is valid for the default class.",
    why:
      "The compiler infers the class from the type that the context expects. fobake does not know that type, and sees only that another class lists the name.",
    bad: script("open(@'front')"),
    good: script("open(Door@'front')"),
  },
  refusal(refusal, { use, report }) {
    if (refusal.kind !== "inferred-class") return;
    const shown = showId(use.literal.name), { className, lister } = refusal;
    report({
      at: use.text.span(use),
      message:
        `${shown} is no id of the default class ${className}, but is one of ${lister.name}`,
      hint:
        `Write ${lister.name}${use.operator}${shown} if that class is meant`,
    });
  },
};
