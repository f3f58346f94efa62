import type { ContentRule } from "../content_rule.ts";
import { checkIdentity } from "../prototype/identity_per_type.ts";

export const mapIdentity: ContentRule = {
  id: "map-format.rule.map-identity",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "A map's id, its `$Name` or else its file's stem, is unique in the project.",
    why:
      "Outputs are named by id, so one map would take the place of the other.",
    bad: { "Maps/camp.fomap": "[ProtoMap]\n$Name = cellar\nSize = 8 8\n" },
    good: { "Maps/camp.fomap": "[ProtoMap]\n$Name = barn\nSize = 8 8\n" },
  },
  prototype(prototype, { report }) {
    if (prototype.type.name === "Map") checkIdentity(prototype, report);
  },
};
