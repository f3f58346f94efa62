import { wholeFile } from "../../object_ids/text.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { script } from "./examples.ts";

export const unknownClass: ObjectIdRule = {
  id: "object-id.rule.unknown-class",
  severity: "error",
  docs: {
    summary:
      "The class of an id, and of a file in `ObjectId`, exists in an enabled overlay.",
    why: "The compiler refuses the id, and has no class to give the file to.",
    bad: script("Dor@'front'"),
    good: script("Door@'front'"),
  },
  refusal(refusal, { use, project, hints, report }) {
    if (refusal.kind !== "unknown-class") return;
    const { className } = refusal;
    report({
      at: use.text.span(use),
      message: use.className
        ? `There is no class ${className}`
        : `The id names no class, and the default class ${className} does not exist`,
      hint: hints.forClass(className, project.classes),
    });
  },
  project({ orphans, classes, isPartial }, { hints, report }) {
    if (isPartial) return;
    for (const { file, named } of orphans) {
      const { className } = named!;
      report({
        at: wholeFile(file),
        message:
          `The file is named for ${className}, but there is no such class`,
        hint: hints.forClass(className, classes),
      });
    }
  },
};
