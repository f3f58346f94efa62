import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";
import { checkReferences } from "../line_checks.ts";

export const protoReference: ContentRule = {
  id: "prototype-format.rule.proto-reference",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "A value that names a prototype or a fixed type resolves, directly or by a migration rule.",
    why:
      "The engine refuses the pack. Only a `Nullable` property may name nothing.",
    bad: axe("Craft = forge_axe"),
    good: axe("Craft = forge_knife"),
  },
  prototype({ own }, context) {
    own.settings.forEach((setting) => checkReferences(setting, context));
  },
};
