import { quote } from "../../diagnostics/wording.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorMeta } from "./examples.ts";

export const metaSyntax: ObjectIdRule = {
  id: "object-id.rule.meta-syntax",
  severity: "error",
  docs: {
    summary:
      "A class's meta file is a run of `key: value`, with the colon touching the key.",
    why: "The compiler refuses the file. fobake drops the setting.",
    bad: doorMeta("object_id_validate : parse"),
    good: doorMeta("object_id_validate: parse"),
  },
  setting({ key, span: at, fault }, { report }) {
    if (fault === "open-arguments") {
      report({ at, message: "The ( of an annotation is never closed" });
    } else if (fault === "no-colon") {
      const message = key
        ? `No colon comes right after ${quote(key)}`
        : "A key is expected here";
      report({ at, message, hint: "Write key: value" });
    }
  },
};
