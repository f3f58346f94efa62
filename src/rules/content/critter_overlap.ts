import { type Cell, formatCell } from "../../maps/cell.ts";
import type { Placement } from "../../maps/placement.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, critter } from "../examples.ts";
import { livingCritters } from "../placements.ts";

const GUARD = critter(1, "guard", "Hex = 2 2");

export const critterOverlap: ContentRule = {
  id: "content.rule.critter-overlap",
  severity: "warning",
  docs: {
    summary: "No two critters share a hex, unless one is `Dead`.",
    why:
      "A hex holds one living critter; the second is most often a copy that was never moved.",
    bad: camp(GUARD, critter(2, "raider", "Hex = 2 2")),
    good: camp(GUARD, critter(2, "raider", "Hex = 2 2", "Condition = Dead")),
  },
  map(map, { report }) {
    const standing = new Map<Cell, Placement>();
    for (const critter of livingCritters(map)) {
      const first = standing.get(critter.hex);
      if (first === undefined) standing.set(critter.hex, critter);
      else {
        report({
          at: critter.header,
          message: `Another living critter stands on ${
            formatCell(critter.hex)
          }`,
          hint: "Move one of them",
          notes: [{ at: first.header, message: "This is the other" }],
        });
      }
    }
  },
};
