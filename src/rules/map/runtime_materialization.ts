import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { itemsMisjudgedForClient, prototypeNotes } from "../placements.ts";

export const runtimeMaterialization: ContentRule = {
  id: "map-format.rule.runtime-materialization",
  severity: "warning",
  needsProject: true,
  docs: {
    summary:
      "An item is static or not by its prototype, where the engine's client bake ignores a placement's `Static`.",
    why:
      "The server puts static placements into its grid and generates the others. If the client's map goes by the prototype, players see the item twice or not at all.",
    bad: camp(item(1, "crate", "Hex = 2 2", "Static = true")),
    good: camp(item(1, "wall", "Hex = 2 2")),
  },
  map(map, { game, report }) {
    for (const item of itemsMisjudgedForClient(map, game)) {
      if (item.isStatic === item.origin.traits.isStatic) continue;
      report({
        at: item.spanOf("Static"),
        message: item.isStatic
          ? "The item is static only to the server: the client's map goes by the prototype, and lacks it"
          : "The server generates the item, but the client's map goes by the prototype, which is static",
        hint: `Place a prototype with Static = ${item.isStatic}`,
        notes: prototypeNotes(item, "Static"),
      });
    }
  },
};
