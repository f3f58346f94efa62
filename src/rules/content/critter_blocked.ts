import { quote } from "../../diagnostics/wording.ts";
import { type Cell, formatCell, isInside } from "../../maps/cell.ts";
import { forEachFootprint, gridOf } from "../../maps/footprint.ts";
import type { Placement } from "../../maps/game_map.ts";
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
    const cover = (item: Placement, cell: Cell) => {
      const critters = standing.get(cell);
      if (critters === undefined || !isObstacle(item)) return;
      standing.delete(cell);
      for (const { header } of critters) {
        report({
          at: header,
          message: `The critter stands on ${formatCell(cell)}, which ${
            quote(item.prototype!.name)
          } blocks`,
          hint: "Move it to a free hex",
          notes: [{ at: item.header, message: "The item is placed here" }],
        });
      }
    };

    // Most items cover one hex, and most of the others are floors.
    const wide: Placement[] = [];
    for (const item of map.placements) {
      if (!item.isStatic) continue;
      if (item.mesh.length + item.lines.length === 0) cover(item, item.hex);
      else if (!item.word("NoBlock")) wide.push(item);
    }
    forEachFootprint(gridOf(map, game), wide, (item, cells) => {
      for (let at = 0; at < cells.length; at++) cover(item, cells[at]);
    });
  },
};

function isObstacle(item: Placement): boolean {
  return item.prototype !== undefined && isOnHex(item) &&
    !item.word("NoBlock") &&
    !["Hex", "Static", "NoBlock"].some((name) => item.doubts(name));
}
