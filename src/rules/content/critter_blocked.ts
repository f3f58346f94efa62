import { quote } from "../../diagnostics/wording.ts";
import { formatCell, isInside } from "../../maps/cell.ts";
import { forEachFootprint, gridOf } from "../../maps/footprint.ts";
import type { Placement } from "../../maps/placement.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, critter, item } from "../examples.ts";
import { hasArea } from "../map/bounds.ts";
import { isOnHex, livingCritters } from "../placements.ts";

const WALL = item(2, "wall", "Hex = 2 2", 'MultihexMesh = "3 2"');

export const critterBlocked: ContentRule = {
  id: "content.rule.critter-blocked",
  severity: "warning",
  needsProject: true,
  docs: {
    summary:
      "No living critter stands on a cell of a static item without `NoBlock`.",
    why:
      "It starts inside a wall or a piece of scenery, on a hex that nobody can walk onto.",
    bad: camp(critter(1, "guard", "Hex = 3 2"), WALL),
    good: camp(critter(1, "guard", "Hex = 4 2"), WALL),
  },
  map(map, { game, report }) {
    const living = livingCritters(map).filter(({ hex }) => isInside(hex, map));
    if (living.length === 0 || !hasArea(map)) return;
    const standing = Map.groupBy(living, ({ hex }) => hex);
    const suspects = map.table.near([...standing.keys()]).filter(isObstacle);
    forEachFootprint(gridOf(map, game), suspects, (item, cells) => {
      for (const cell of cells) {
        for (const { header } of standing.get(cell) ?? []) {
          report({
            at: header,
            message: `The critter stands on ${formatCell(cell)}, which ${
              quote(item.prototype!.name)
            } blocks`,
            hint: "Move it to a free hex",
            notes: [{ at: item.header, message: "The item is placed here" }],
          });
        }
        standing.delete(cell);
      }
    });
  },
};

function isObstacle(item: Placement): boolean {
  return item.isStatic && item.prototype !== undefined && isOnHex(item) &&
    !item.word("NoBlock") &&
    !["Hex", "Static", "NoBlock"].some((name) => item.doubts(name));
}
