import { isListMode } from "../../object_ids/sk_class.ts";
import { wholeFile } from "../../object_ids/text.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { doorMeta } from "./examples.ts";

export const ignoredFile: ObjectIdRule = {
  id: "object-id.rule.ignored-file",
  severity: "warning",
  docs: {
    summary: "A class that has id files validates its ids against them.",
    why:
      "With the mode `any` every name is accepted, and with ids off none is: the list has no effect.",
    bad: doorMeta("object_id_validate: any"),
    good: doorMeta("object_id_validate: parse"),
  },
  classFile({ file }, { name, mode }, { project, report }) {
    if (isListMode(mode) || (mode === "off" && project.isPartial)) return;
    const cause = mode === "any" ? "accepts any id" : "has object ids off";
    report({
      at: wholeFile(file),
      message: `The file has no effect: ${name} ${cause}`,
      hint: `Set object_id_validate: parse in the !Class.sk-meta of ${name}`,
    });
  },
};
