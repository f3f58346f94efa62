// What every instance of a map shares: the cells that its static items and its
// scroll area block.
import { overLimit } from "../diagnostics/input_error.ts";
import type { Game } from "../game/game.ts";
import { LIMITS } from "../limits.ts";
import { type Cell, type MapSize, xOf, yOf } from "../maps/cell.ts";
import { forEachFootprint, gridOf } from "../maps/footprint.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Placement } from "../maps/placement.ts";
import { knownHexItemsOf } from "./placements.ts";
import { scrollBlockTest } from "./scroll_block.ts";

/** The bits of a cell of `StaticGrid.flags`. */
export enum CellFlag {
  BlocksMovement = 1,
  /** Never without `BlocksMovement`. */
  BlocksShots = 2,
  Trigger = 4,
  /** On a line that bounds `ScrollAxialArea`. Never without `BlocksMovement`. */
  ScrollBlock = 8,
}

export interface StaticGrid extends MapSize {
  /** The `CellFlag`s of each cell, row by row: at `y * width + x`. */
  flags: Uint8Array;
  /** The static items, in the order of loading. */
  items: Placement[];
}

export interface StaticGridOptions {
  /** The project's `Hex.ScrollBlockSize`; by default the engine's, 1. */
  scrollBlockSize?: number;
}

/**
 * The grid that the server builds when it loads a map.
 *
 * @throws {InputError} If the map has more cells than any real one.
 */
export function staticGridOf(
  map: GameMap,
  game: Pick<Game, "directionCount" | "profile">,
  { scrollBlockSize = 1 }: StaticGridOptions = {},
): StaticGrid {
  const width = Math.max(map.width, 0), height = Math.max(map.height, 0);
  const size = width * height;
  if (size > LIMITS.mapCells) {
    throw overLimit(`The map ${map.name}`, size, LIMITS.mapCells, "cells");
  }
  const items = knownHexItemsOf(map).filter(({ isStatic }) => isStatic);
  const grid = { width, height, flags: new Uint8Array(size), items };
  const { flags } = grid;

  addItems(grid, map, { game, items });

  const isScrollBlock = scrollBlockTest(map, game, scrollBlockSize);
  for (let y = 0, at = 0; isScrollBlock && y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (!isScrollBlock(x, y)) continue;
      flags[at] |= CellFlag.ScrollBlock | CellFlag.BlocksMovement;
    }
  }
  return grid;
}

/** Gives the cells that the items cover their flags. */
export function addItems(
  grid: StaticGrid,
  map: GameMap,
  { game, items }: {
    game: Pick<Game, "directionCount" | "profile">;
    items: Placement[];
  },
): void {
  const { flags } = grid;
  const effective = items.filter((item) => flagsOf(item) !== 0);
  forEachFootprint(gridOf(map, game), effective, (item, cells) => {
    const given = flagsOf(item);
    for (const cell of cells) flags[indexOf(grid, cell)] |= given;
  });
}

/** Where a cell that is on the map lies in `flags`. */
export function indexOf({ width }: MapSize, cell: Cell): number {
  return yOf(cell) * width + xOf(cell);
}

/** The `CellFlag`s that an item, static or not, gives each cell that it covers. */
export function flagsOf(item: Placement): number {
  const isOn = (name: string) => item.word(name) !== 0;
  const blocksShots = !isOn("ShootThru");
  return (blocksShots ? CellFlag.BlocksShots : 0) |
    (blocksShots || !isOn("NoBlock") ? CellFlag.BlocksMovement : 0) |
    (isOn("IsTrigger") ? CellFlag.Trigger : 0);
}
