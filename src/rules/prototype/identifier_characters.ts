import { quote } from "../../diagnostics/wording.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";

export const identifierCharacters: ContentRule = {
  id: "prototype-format.rule.identifier-characters",
  severity: "error",
  docs: {
    summary: "An id has no `/` and no `$`.",
    why:
      "Both are reserved for the headers of nested sections, and the engine refuses the pack.",
    bad: axe("$Name = tools/axe"),
    good: axe("$Name = tools_axe"),
  },
  prototype(prototype, { report }) {
    const { name } = prototype, reserved = /[/$]/.exec(name);
    const fault = reserved
      ? `has the reserved character ${reserved[0]}`
      : name === "" && "is empty";
    if (!fault) return;
    const message = `The id ${quote(name)} ${fault}`;
    report({ at: prototype.nameSpan, message, unbakeable: true });
  },
};
