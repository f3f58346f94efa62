import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { describeAbsentPrototype } from "../line_checks.ts";

export const prototypeResolution: ContentRule = {
  id: "map-format.rule.prototype-resolution",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "Every placement has a `$Proto` that names a prototype of its kind.",
    why:
      "A placement is its prototype plus a few keys; without one, the map cannot be baked.",
    bad: camp(item(1, "crates", "Hex = 1 1")),
    good: camp(item(1, "crate", "Hex = 1 1")),
  },
  map({ document, unusual }, context) {
    for (const { origin, protoEntry, section } of unusual) {
      if (origin.prototype || document.hasBrokenHeader(section)) continue;
      const { type } = origin.reader;
      const finding = protoEntry === 0
        ? {
          message: "The placement has no $Proto",
          hint: `Name its ${type.name} prototype`,
        }
        : describeAbsentPrototype(type, document.value(protoEntry), context);
      const at = protoEntry
        ? document.valueSpan(protoEntry)
        : document.span(section);
      if (finding) context.report({ at, ...finding, unbakeable: true });
    }
  },
};
