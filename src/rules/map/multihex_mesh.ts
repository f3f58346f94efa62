import type { Lines } from "../../entities/setting.ts";
import { formatCell, isInside } from "../../maps/cell.ts";
import type { GameMap } from "../../maps/game_map.ts";
import type { Placement } from "../../maps/placement.ts";
import { Ownership } from "../../maps/traits.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { reportRejection } from "../line_checks.ts";
import { inheritedNotes } from "../placements.ts";
import { describeOutside, hasArea } from "./bounds.ts";

export const multihexMesh: ContentRule = {
  id: "map-format.rule.multihex-mesh",
  severity: "error",
  docs: {
    summary:
      "The coordinates of a `MultihexMesh` come in pairs, in a placement and in a prototype, and its cells are on the map.",
    why:
      'The engine refuses a mesh that is not made of `"x y"` cells. It passes over a cell outside the map, which is a warning.',
    bad: camp(item(1, "fence", "Hex = 1 1", 'MultihexMesh = "2 2" "3"')),
    good: camp(item(1, "fence", "Hex = 1 1", 'MultihexMesh = "2 2" "3 3"')),
  },
  prototype: ({ own }, context) => checkPairs(own, context),
  map(map, context) {
    checkPairs(map.lines, context);
    if (!hasArea(map)) return;
    map.unusual.filter(({ mesh }) => mesh.length > 0)
      .forEach((item) => checkCells(item, map, context));
  },
};

function checkPairs({ rejections }: Lines, context: RuleContext): void {
  for (const rejection of rejections) {
    if (rejection.kind === "mesh") reportRejection(rejection, context);
  }
}

function checkCells(
  item: Placement,
  map: GameMap,
  { report }: RuleContext,
): void {
  const { mesh } = item;
  if (item.ownership !== Ownership.MapHex) return;
  const strays = mesh.filter((cell) => !isInside(cell, map));
  if (strays.length === 0 || item.garbles("MultihexMesh")) return;
  const others = strays.length - 1;
  const verb = others > 0 ? `and ${others} more are` : "is";
  const outside = describeOutside(
    `Mesh cell ${formatCell(strays[0])} ${verb}`,
    map,
  );
  report({
    ...outside,
    at: item.spanOf("MultihexMesh"),
    notes: [...inheritedNotes(item, "MultihexMesh"), ...outside.notes],
    severity: "warning",
  });
}
