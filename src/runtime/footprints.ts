import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { type Point, pointOf, sortCells } from "../maps/cell.ts";
import { forEachFootprintOf, gridOf } from "../maps/footprint.ts";
import { type MapOptions, visitMaps } from "./open_maps.ts";

export interface ItemFootprint {
  /** Its `$Id`, after repair. */
  id: string;
  /** By x, then y. */
  cells: Point[];
}

export interface Footprints {
  maps: { name: string; items: ItemFootprint[] }[];
  /** Errors in the content, which may make a footprint wrong; absent if none. */
  diagnostics?: Diagnostic[];
}

/**
 * The cells of each map-hex item of the maps that `path` is or holds.
 *
 * @throws {RunError} If there is no such map, or it is in no project.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { maps } = await footprints("examples/outpost/Maps/yard.fomap");
 * const cart = maps[0].items.find(({ id }) => id === "14");
 * assert.deepEqual(cart?.cells, [[0, 25], [0, 26], [1, 25]]);
 * ```
 */
export async function footprints(
  path: string,
  options: MapOptions = {},
): Promise<Footprints> {
  const maps: Footprints["maps"] = [];
  const diagnostics = await visitMaps(path, (map, { game }) => {
    const items: ItemFootprint[] = [];
    forEachFootprintOf(
      map.table,
      gridOf(map, game),
      (index, all, start, end) => {
        const id = String(map.ids[index]), cells = all.subarray(start, end);
        items.push({ id, cells: Array.from(sortCells(cells), pointOf) });
      },
    );
    maps.push({ name: map.name, items });
  }, options);
  return { maps, ...diagnostics.length > 0 && { diagnostics } };
}

export interface FootprintTotals {
  maps: number;
  items: number;
  /** Summed over the items, so a cell that two cover counts twice. */
  cells: number;
}

/**
 * Expands every footprint as `footprints` does, but keeps none and runs no rule.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const totals = await countFootprints("examples/outpost");
 * assert.deepEqual(totals, { maps: 3, items: 8, cells: 25 });
 * ```
 */
export async function countFootprints(
  path: string,
  options: Omit<MapOptions, "check"> = {},
): Promise<FootprintTotals> {
  const totals = { maps: 0, items: 0, cells: 0 };
  await visitMaps(path, (map, { game }) => {
    totals.maps++;
    forEachFootprintOf(map.table, gridOf(map, game), (_, __, start, end) => {
      totals.items++;
      totals.cells += end - start;
    });
  }, { ...options, check: false });
  return totals;
}
