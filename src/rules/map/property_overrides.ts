import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import {
  checkReferences,
  checkResources,
  reportRejection,
} from "../line_checks.ts";

export const propertyOverrides: ContentRule = {
  id: "map-format.rule.property-overrides",
  severity: "error",
  docs: {
    summary:
      "Each key of a placement is a storable property of its kind, its whole value parses, and the resources, prototypes and script function that it names exist.",
    why: "The engine refuses the map, without saying at which line.",
    bad: camp(item(1, "crate", "Hex = 1 1", "Weight = heavy")),
    good: camp(item(1, "crate", "Hex = 1 1", "Weight = 90")),
  },
  map({ lines }, context) {
    for (const rejection of lines.rejections) {
      if (rejection.kind !== "mesh") reportRejection(rejection, context);
    }
    for (const setting of lines.settings) {
      checkResources(setting, context);
      checkReferences(setting, context);
    }
  },
};
