import type { ContentRule } from "../content_rule.ts";
import { checkDirectives } from "../directives.ts";
import { camp, item } from "../examples.ts";
import { checkSyntax } from "../file_syntax.ts";

export const mapConfigSyntax: ContentRule = {
  id: "map-format.rule.config-syntax",
  severity: "error",
  docs: {
    summary:
      "Sections, `key = value`, `key += value`, `#` comments and ` \\` continuations parse as they look.",
    why:
      "The engine skips what it cannot parse without a word. A broken header, a merge conflict, UTF-16 and lines that end in CR alone are errors; a dropped line, a misspelt or misplaced `$` key and a byte-order mark are warnings.",
    bad: camp("[$Name/Item\n$Id = 1\n$Proto = crate\nHex = 1 1"),
    good: camp(item(1, "crate", "Hex = 1 1")),
  },
  mapFile({ document }, { report }) {
    checkSyntax(document, report);
  },
  prototype({ type, own }, { report }) {
    if (type.name === "Map") checkDirectives(own, "prototype", report);
  },
  map({ lines }, { report }) {
    checkDirectives(lines, "placement", report);
  },
};
