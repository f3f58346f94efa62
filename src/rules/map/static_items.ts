import type { Origin } from "../../maps/placement.ts";
import { Ownership } from "../../maps/traits.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, critter, item } from "../examples.ts";
import { inheritedNotes } from "../placements.ts";

const GUARD = critter(1, "guard", "Hex = 2 2");
const CARRIED = ["Ownership = CritterInventory", "CritterId = 1"];

export const staticItems: ContentRule = {
  id: "map-format.rule.static-items",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "A static item has `MapHex` ownership, and any other item is on a hex, in an inventory or in a container.",
    why:
      "The engine bakes such a map without a word, and the server then fails to load it.",
    bad: camp(GUARD, item(2, "wall", ...CARRIED)),
    good: camp(GUARD, item(2, "knife", ...CARRIED)),
  },
  map({ unusual }, { report }) {
    const blamed = new Set<Origin>();
    for (const item of unusual) {
      const { ownership, origin } = item;
      if (ownership === Ownership.MapHex || item.doubts("Ownership")) continue;
      const isHeld = ownership === Ownership.CritterInventory ||
        ownership === Ownership.ItemContainer;
      if (isHeld && (!item.isStatic || item.doubts("Static"))) continue;
      const cause = ["Ownership", "Static"].find((name) => item.hasOwn(name));
      // What comes from the prototype alone is one fault, however often placed.
      if (cause === undefined) {
        if (blamed.has(origin)) continue;
        blamed.add(origin);
      }
      const written = Ownership[ownership] ?? ownership;
      report({
        at: cause ? item.spanOf(cause) : item.header,
        message: item.isStatic
          ? `A static item must be on a hex, and its Ownership is ${written}`
          : `The server cannot place an item whose Ownership is ${written}`,
        hint: item.isStatic
          ? "Put it on a Hex with MapHex ownership, or use a prototype that is not Static"
          : "Use MapHex, CritterInventory or ItemContainer",
        notes: [
          ...inheritedNotes(item, "Ownership"),
          ...item.isStatic ? inheritedNotes(item, "Static") : [],
        ],
      });
    }
  },
};
