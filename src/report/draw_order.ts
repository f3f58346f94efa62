// The order in which the client draws a map's sprites.
import { type Cell, cellAt, type MapSize, xOf, yOf } from "../maps/cell.ts";
import { type Geometry, rowOf } from "./geometry.ts";
import type { Look } from "./site.ts";

/** The engine's `DrawOrderType`. Tiles and roofs add their `TileLayer`. */
export enum DrawLayer {
  Tile = 0,
  FlatStatic = 6,
  Grid = 8,
  DeadCritter = 13,
  FlatItem = 16,
  FirstStanding = 19,
  Item = 22,
  Critter = 25,
  LastStanding = 31,
  Roof = 33,
}

/**
 * Lower is drawn first. What lies flat goes layer by layer; what stands goes from
 * the back row to the front, and by layer only within a cell.
 */
export function depthOf(
  { layer, sortShift }: Pick<Look, "layer" | "sortShift">,
  cell: Cell,
  map: Geometry & MapSize,
): number {
  const x = xOf(cell);
  const y = Math.max(Math.min(yOf(cell) + sortShift, map.height - 1), 0);
  const stands = layer >= DrawLayer.FirstStanding &&
    layer <= DrawLayer.LastStanding;
  const [group, row] = stands
    ? [DrawLayer.FirstStanding, rowOf(map, cellAt(x, y))]
    : [layer, y];
  return ((group * 2 ** 17 + row) * 2 ** 16 + x) * 2 ** 4 + layer - group;
}
