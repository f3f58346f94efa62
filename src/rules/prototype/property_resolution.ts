import { checkBothNames } from "../former_names.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";
import { checkResources, reportRejection } from "../line_checks.ts";

export const propertyResolution: ContentRule = {
  id: "prototype-format.rule.property-resolution",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "Each key is a storable property of the prototype's type, and the resources that it names exist.",
    why:
      "The engine refuses the pack for an unknown, virtual or temporary property, and for a resource that no pack bakes.",
    bad: axe("Wieght = 4"),
    good: axe("Weight = 4"),
  },
  prototype({ own }, context) {
    for (const rejection of own.rejections) {
      const { kind } = rejection;
      if (kind === "unknown" || kind === "unstorable") {
        reportRejection(rejection, context);
      }
    }
    own.settings.forEach((setting) => checkResources(setting, context));
    checkBothNames(own.settings, context);
  },
};
