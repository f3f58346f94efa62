import { LOOKUP } from "../../object_ids/class_meta.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorMeta } from "./examples.ts";

export const obsoleteKey: ObjectIdRule = {
  id: "object-id.rule.obsolete-key",
  severity: "warning",
  docs: {
    summary: "No meta file sets `object_id_lookup`.",
    why:
      "Older documentation asks for the key, and fobake honours it, but the current compiler rejects it.",
    bad: doorMeta("object_id_lookup: true", "object_id_validate: parse"),
    good: doorMeta("object_id_validate: parse"),
  },
  setting({ key, span: at, fault }, { report }) {
    if (fault || key !== LOOKUP) return;
    report({
      at,
      message: `The current compiler rejects ${LOOKUP}`,
      hint: "Remove it: object_id_validate alone sets the mode",
    });
  },
};
