import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { itemsMisjudgedForClient, prototypeNotes } from "../placements.ts";

export const hiddenStaticItems: ContentRule = {
  id: "map-format.rule.hidden-static-items",
  severity: "warning",
  needsProject: true,
  docs: {
    summary:
      "A static item is hidden by its prototype, where the engine ignores a placement's `Hidden`.",
    why:
      "A hidden static item has no record in the client's map, though its strings are kept. Engines that decide this by the prototype still give the client an item that the placement hides, and never one that it shows.",
    bad: camp(item(1, "wall", "Hex = 2 2", "Hidden = true")),
    good: camp(item(1, "tripwire", "Hex = 2 2")),
  },
  map(map, { game, report }) {
    for (const item of itemsMisjudgedForClient(map, game)) {
      if (!item.isStatic || !item.origin.traits.isStatic) continue;
      const outcome = item.isHidden ? "gets" : "lacks";
      report({
        at: item.spanOf("Hidden"),
        message:
          `This engine takes Hidden from the prototype, so the client still ${outcome} the item`,
        hint: `Place a prototype with Hidden = ${item.isHidden}`,
        notes: prototypeNotes(item, "Hidden"),
      });
    }
  },
};
