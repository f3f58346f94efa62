import { hintAmong } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/wording.ts";
import { LOOKUP, META_KEYS } from "../../object_ids/class_meta.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorMeta } from "./examples.ts";

export const metaKey: ObjectIdRule = {
  id: "object-id.rule.meta-key",
  severity: "error",
  docs: {
    summary: "Each key of a meta file is one that the compiler knows.",
    why: "The compiler refuses the file. fobake drops the setting.",
    bad: doorMeta("object_id_validation: parse"),
    good: doorMeta("object_id_validate: parse"),
  },
  setting({ key, span: at, fault }, { report }) {
    if (fault !== "key") return;
    const current = META_KEYS.filter((known) => known !== LOOKUP);
    report({
      at,
      message: `A meta file has no key ${quote(key)}`,
      hint: hintAmong(key, current) ?? `Use one of ${current.join(", ")}`,
    });
  },
};
