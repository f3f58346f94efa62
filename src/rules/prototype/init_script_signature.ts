import { checkBinding } from "../bindings.ts";
import type { ContentRule } from "../content_rule.ts";
import { axe } from "../examples.ts";

export const initScriptSignature: ContentRule = {
  id: "prototype-format.rule.init-script-signature",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "The server has each script function that a prototype binds, with the signature and attribute that the property asks for.",
    why:
      "The engine refuses the pack. Functions that cannot be read from `.fos` files, such as those in C#, are counted as not checked.",
    bad: axe("InitScript = Outpost::GuardInit"),
    good: axe("InitScript = Outpost::CrateInit"),
  },
  prototype({ own }, context) {
    own.settings.forEach((setting) => checkBinding(setting, context));
  },
};
