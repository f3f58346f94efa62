import { quote } from "../../diagnostics/wording.ts";
import { META_VALUES } from "../../object_ids/class_meta.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorMeta } from "./examples.ts";

export const metaValue: ObjectIdRule = {
  id: "object-id.rule.meta-value",
  severity: "error",
  docs: {
    summary:
      "`object_id_validate` is `none`, `any`, `parse`, `exist` or `defer`, and `object_id_lookup` is `true` or `false`.",
    why: "The compiler refuses the file. fobake drops the setting.",
    bad: doorMeta("object_id_validate: always"),
    good: doorMeta("object_id_validate: parse"),
  },
  setting({ key, value, span: at, fault }, { report }) {
    if (fault !== "value") return;
    report({
      at,
      message: value
        ? `${quote(value)} is no value of ${key}`
        : `${key} has no word for its value`,
      hint: `Use one of ${META_VALUES[key].join(", ")}`,
    });
  },
};
