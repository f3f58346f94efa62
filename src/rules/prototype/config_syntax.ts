import { hintAmong } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { ContentRule } from "../content_rule.ts";
import { checkDirectives } from "../directives.ts";
import { axe } from "../examples.ts";
import { checkSyntax } from "../file_syntax.ts";

export const prototypeConfigSyntax: ContentRule = {
  id: "prototype-format.rule.config-syntax",
  severity: "error",
  docs: {
    summary:
      "A prototype file parses as it looks, and each section is `[Proto<Type>]` or a fixed type.",
    why:
      "The engine skips a line that it cannot parse without a word, and refuses the whole pack for an unknown section. It also skips a nested section outside a map, which is an error here, and a misspelt or misplaced `$` key, which is a warning.",
    bad: { "Items/axe.foitem": "[ProtoItme]\nWeight = 4\n" },
    good: axe("Weight = 4"),
  },
  prototypeFile({ isMap, document, straySections, strayHeaders }, context) {
    if (isMap) return;
    const { game: { catalog, schema }, report } = context;
    checkSyntax(document, report);
    for (const at of strayHeaders) {
      report({
        at,
        message: "Only a map has nested sections, and this file declares none",
        hint: "Give the section a header without a /, or move it to a map",
      });
    }
    for (const section of straySections) {
      const name = document.key(section), typeName = name.replace(/^Proto/, "");
      const type = schema.types.get(typeName);
      const isExplained = document.hasBrokenHeader(section) ||
        (!type && context.isOutOfSight("property", typeName));
      if (isExplained) continue;
      const isOneSided = type?.hasPrototypes && type.scope !== "Common";
      report({
        at: document.span(section),
        message: isOneSided
          ? `Every side bakes every prototype, and only the ${type.scope} has ${typeName}`
          : `${quote(name)} is no type of prototype`,
        hint: isOneSided
          ? "Declare the type as Common"
          : hintAmong(name, catalog.sectionShelves.keys()),
        unbakeable: true,
      });
    }
  },
  prototype({ type, own }, { report }) {
    if (type.name !== "Map") checkDirectives(own, "prototype", report);
  },
};
