import { valueSpanOf } from "../../entities/setting.ts";
import { formatCell, isInside } from "../../maps/cell.ts";
import type { GameMap } from "../../maps/game_map.ts";
import { isMeantFor } from "../../maps/placement.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, critter } from "../examples.ts";
import { inheritedNotes, isOnHex } from "../placements.ts";

export const bounds: ContentRule = {
  id: "map-format.rule.bounds",
  severity: "error",
  docs: {
    summary:
      "The `Hex` of every critter, and of every item that is not carried, is inside the map's `Size`, inherited or not.",
    why:
      "The engine bakes such a map without a word, and the server then fails to load it.",
    bad: camp(critter(1, "guard", "Hex = 20 2")),
    good: camp(critter(1, "guard", "Hex = 19 2")),
  },
  map(map, context) {
    if (!hasArea(map)) return checkSize(map, context);
    for (const placement of map.unusual) {
      if (isInside(placement.hex, map)) continue;
      if (!isOnHex(placement) || placement.doubts("Hex")) continue;
      const outside = describeOutside(
        `Hex ${formatCell(placement.hex)} is`,
        map,
      );
      context.report({
        ...outside,
        at: placement.spanOf("Hex"),
        notes: [...inheritedNotes(placement, "Hex"), ...outside.notes],
      });
    }
  },
};

/** Whether the map's size is known, and leaves room for a hex. */
export function hasArea(map: GameMap): boolean {
  return map.width > 0 && map.height > 0 && !doubtsSize(map);
}

/** @param subject With its verb. The map must have an area. */
export function describeOutside(
  subject: string,
  { width, height, prototype }: GameMap,
) {
  const size = valueSpanOf(prototype.setting("Size")!);
  return {
    message: `${subject} outside the ${width}x${height} map`,
    hint: `Use x from 0 to ${width - 1} and y from 0 to ${height - 1}`,
    notes: [{ at: size, message: "Size is set here" }],
  };
}

function doubtsSize({ prototype }: GameMap): boolean {
  const size = prototype.setting("Size");
  if (size && prototype.own.settings.includes(size)) return false;
  return prototype.doubts("Size") ||
    prototype.lineage.some(({ own }) =>
      own.rejections.some((line) => isMeantFor(line, "Size"))
    );
}

/** Every placement is outside such a map, for one cause. */
function checkSize(map: GameMap, { report }: RuleContext): void {
  const { prototype, table, width, height } = map;
  if (table.length === 0 || doubtsSize(map)) return;
  const own = prototype.own.settings.find(({ property }) =>
    property.name === "Size"
  );
  const fault = prototype.setting("Size")
    ? `is ${width}x${height}`
    : "has no Size";
  report({
    at: own ? valueSpanOf(own) : prototype.document.span(prototype.section),
    message: `The map ${fault}, so all that is placed on it is outside`,
    hint: "Give it a Size with a positive width and height",
  });
}
