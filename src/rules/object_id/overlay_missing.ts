import { quote } from "../../diagnostics/wording.ts";
import type { ObjectIdRule } from "../object_id_rule.ts";
import { project } from "./examples.ts";

export const overlayMissing: ObjectIdRule = {
  id: "object-id.rule.overlay-missing",
  severity: "warning",
  docs: {
    summary: "The folder of each enabled overlay exists.",
    why:
      "Its classes and modes are unknown, so ids that depend on them cannot be checked. The engine's own overlays live in the plugin, and are found if that is in the folder checked.",
    bad: project("Overlay1=*Engine|Engine", "Overlay2=Game|."),
    good: project("Overlay1=-*Engine|Engine", "Overlay2=Game|."),
  },
  project({ layout }, { report }) {
    for (const { name, path, span: at } of layout.missing) {
      report({
        at,
        message: `The folder ${quote(path)} of the overlay ${name} is absent`,
        hint:
          "Check a folder that also holds it, or disable the overlay with a leading -",
      });
    }
  },
};
