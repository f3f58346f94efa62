import { quote } from "../../diagnostics/wording.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";

/** A pack gives an id's length two bytes. */
const LONGEST_ID = 0xffff;

export const identifierCharacters: ContentRule = {
  id: "prototype-format.rule.identifier-characters",
  severity: "error",
  docs: {
    summary:
      "An id has no `/` and no `$`, nor white space where the engine refuses it.",
    why:
      "The first two are reserved for the headers of nested sections, and the engine refuses the pack.",
    bad: axe("$Name = tools/axe"),
    good: axe("$Name = tools_axe"),
  },
  prototype(prototype, { game, report }) {
    const { name } = prototype, reserved = /[/$]/.exec(name);
    const { refusesSpacesInIds } = game.profile.features;
    const fault = reserved
      ? `has the reserved character ${reserved[0]}`
      : refusesSpacesInIds && /[ \t\r\n]/.test(name)
      ? "has white space, which this engine refuses"
      : game.symbols.bytes(prototype.nameSymbol).length > LONGEST_ID
      ? `is longer than the ${LONGEST_ID} bytes that a pack can hold`
      : name === "" && "is empty";
    if (!fault) return;
    const message = `The id ${quote(name)} ${fault}`;
    report({ at: prototype.nameSpan, message, unbakeable: true });
  },
};
