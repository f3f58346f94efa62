// Footprints and materialized maps as lines for a person.
import { count } from "../diagnostics/wording.ts";
import type { Point } from "../maps/cell.ts";
import type { Entity, Placed } from "./entities.ts";
import type { Footprints } from "./footprints.ts";
import type { Effects, ExplainedHex, MaterializedMap } from "./materialize.ts";

const at = ([x, y]: Point) => `${x},${y}`;
const named = ({ id, proto, line }: Placed) => `${id} ${proto} (line ${line})`;

export function renderFootprints(
  { name, items }: Footprints["maps"][number],
): string[] {
  const total = items.reduce((sum, { cells }) => sum + cells.length, 0);
  return [
    `${name}: ${count(items.length, "item")}, ${count(total, "cell")}`,
    ...items.map(({ id, cells }) =>
      `  ${id}: ${cells.map(at).join(" ") || "none on the map"}`
    ),
  ];
}

export function renderMaterialized(map: MaterializedMap): string[] {
  const { name, width, height, staticItems, grid } = map;
  const cells = (effect: keyof Effects | "scrollBlock") =>
    count(grid.filter((cell) => cell[effect]).length, "cell");
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [title, ...lines] : [];
  return [
    `${name}: ${width}x${height}`,
    `Static grid, from ${count(staticItems.length, "item")}`,
    `  movement blocked: ${cells("blocksMovement")}`,
    `  shots blocked: ${cells("blocksShots")}`,
    `  triggers: ${cells("trigger")}`,
    `  scroll block: ${cells("scrollBlock")}`,
    ...section("Critters", map.critters.flatMap((one) => renderEntity(one))),
    ...section("Items", map.items.flatMap((one) => renderEntity(one))),
    ...section(
      "Not created",
      map.dropped.map((loss) => {
        const outcome = loss.outcome === "fatal"
          ? "stops the map from loading"
          : `is ${loss.outcome}`;
        return `  ${named(loss)} ${outcome}: ${loss.reason}`;
      }),
    ),
  ];
}

function renderEntity(entity: Entity, indent = "  "): string[] {
  const { runtimeId, hex, movedFrom, count = 1, writtenCount, items } = entity;
  const parts = [
    `#${runtimeId} from ${named(entity)}${hex ? ` at ${at(hex)}` : ""}`,
    movedFrom && `moved from the blocked ${at(movedFrom)}`,
    (count > 1 || writtenCount) && `count ${count}`,
    writtenCount && `not the ${writtenCount} written`,
  ];
  return [
    indent + parts.filter(Boolean).join(", "),
    ...items.flatMap((item) => renderEntity(item, `${indent}  `)),
  ];
}

export function renderExplainedHex(cell: ExplainedHex): string[] {
  return [
    `${cell.name} ${at(cell.hex)}: ${describeEffects(cell) || "free"}`,
    ...cell.scrollBlock
      ? ["  the edge of ScrollAxialArea blocks movement"]
      : [],
    ...cell.items.map((item) => {
      const kind = item.static ? "static" : "generated";
      const effects = describeEffects(item) || "blocks nothing";
      return `  ${kind} item ${named(item)} at ${at(item.hex)} ${effects}`;
    }),
    ...cell.critters.map((critter) =>
      `  critter ${named(critter)} stands here`
    ),
  ];
}

function describeEffects({ blocksMovement, blocksShots, trigger }: Effects) {
  return [
    blocksMovement && `blocks movement${blocksShots ? " and shots" : ""}`,
    trigger && "is a trigger",
  ].filter(Boolean).join(" and ");
}
