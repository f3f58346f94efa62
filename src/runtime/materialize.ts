import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import type { Game } from "../game/game.ts";
import type { OpenGame } from "../loading/open_game.ts";
import { cellAt, type MapSize, type Point, pointOf } from "../maps/cell.ts";
import { forEachFootprint, gridOf } from "../maps/footprint.ts";
import type { GameMap } from "../maps/game_map.ts";
import {
  describePlacement,
  type Entities,
  type Entity,
  generateEntities,
  type Placed,
} from "./entities.ts";
import { type MapOptions, visitMaps } from "./open_maps.ts";
import { knownHexItemsOf } from "./placements.ts";
import { scrollBlockSizeOf } from "./scroll_block.ts";
import {
  CellFlag,
  flagsOf,
  indexOf,
  type StaticGrid,
  staticGridOf,
} from "./static_grid.ts";

/** What an item does to its cells, or what holds of one cell. */
export interface Effects {
  blocksMovement: boolean;
  blocksShots: boolean;
  trigger: boolean;
}

export interface GridCell extends Effects {
  hex: Point;
  scrollBlock: boolean;
  /** The ids of the static items that give it these effects. */
  items: string[];
}

export interface MaterializedMap extends MapSize, Entities {
  name: string;
  staticItems: (Placed & Effects & { hex: Point })[];
  /** The cells of the static grid that have any effect, by x and then y. */
  grid: GridCell[];
}

/** One hex of a fresh instance of a map, with the generated items counted too. */
export interface ExplainedHex extends Effects {
  name: string;
  hex: Point;
  scrollBlock: boolean;
  /** Every item that covers it, with the hex that each is anchored at. */
  items: (Placed & Effects & { hex: Point; static: boolean })[];
  /** Those that stand on it. They do not block it. */
  critters: Entity[];
}

export interface Materialization<T = MaterializedMap> {
  maps: T[];
  /** Errors in the content; absent if none. */
  diagnostics?: Diagnostic[];
}

/**
 * What the server creates from the maps that `path` is or holds, before any
 * script runs.
 *
 * @throws {RunError} If there is no such map, or it is in no project.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { maps } = await materialize("examples/outpost/Maps/yard.fomap");
 * assert.equal(maps[0].critters[0].items[0].proto, "knife");
 * ```
 */
export function materialize(
  path: string,
  options: MapOptions = {},
): Promise<Materialization> {
  return fromEachMap(path, options, (map, game, grid) => ({
    name: map.name,
    width: map.width,
    height: map.height,
    staticItems: grid.items.map((item) => ({
      ...describePlacement(map, item),
      hex: pointOf(item.hex),
      ...effectsOf(flagsOf(item)),
    })),
    grid: listCells(map, game, grid),
    ...generateEntities(map, { game, grid }),
  }));
}

/**
 * Why a hex is blocked, or is not, on each of those maps that has it.
 *
 * @throws {RunError} As `materialize` does, and if the hex is on none.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { maps } = await explainHex("examples/outpost/Maps/yard.fomap", [6, 22]);
 * assert.equal(maps[0].blocksMovement, true);
 * assert.equal(maps[0].items[0].proto, "fence");
 * ```
 */
export async function explainHex(
  path: string,
  [x, y]: Point,
  options: MapOptions = {},
): Promise<Materialization<ExplainedHex>> {
  const sizes: string[] = [];
  const result = await fromEachMap(path, options, (map, game, grid) => {
    sizes.push(`${map.name} is ${map.width}x${map.height}`);
    const isOnMap = x >= 0 && x < map.width && y >= 0 && y < map.height;
    return isOnMap ? explain(map, game, grid, [x, y]) : undefined;
  });
  if (result.maps.length > 0 || result.diagnostics) return result;
  throw new RunError(
    `Hex ${x} ${y} is off the map: ${sizes.slice(0, 3).join(", ")}`,
  );
}

async function fromEachMap<T>(
  path: string,
  options: MapOptions,
  describe: (map: GameMap, game: Game, grid: StaticGrid) => T | undefined,
): Promise<Materialization<T>> {
  const maps: T[] = [];
  const diagnostics = await visitMaps(path, (map, opened) => {
    const described = describe(map, opened.game, buildGrid(map, opened));
    if (described) maps.push(described);
  }, options);
  return { maps, ...diagnostics.length > 0 && { diagnostics } };
}

function buildGrid(map: GameMap, { game, project }: OpenGame): StaticGrid {
  const scrollBlockSize = scrollBlockSizeOf(project.settings);
  try {
    return staticGridOf(map, game, { scrollBlockSize });
  } catch (error) {
    throw error instanceof InputError ? new RunError(error.message) : error;
  }
}

function effectsOf(flags: number): Effects {
  return {
    blocksMovement: (flags & CellFlag.BlocksMovement) !== 0,
    blocksShots: (flags & CellFlag.BlocksShots) !== 0,
    trigger: (flags & CellFlag.Trigger) !== 0,
  };
}

function describeCell(hex: Point, flags: number): Omit<GridCell, "items"> {
  const scrollBlock = (flags & CellFlag.ScrollBlock) !== 0;
  return { hex, ...effectsOf(flags), scrollBlock };
}

function listCells(map: GameMap, game: Game, grid: StaticGrid): GridCell[] {
  const behind = new Map<number, string[]>();
  const effective = grid.items.filter((item) => flagsOf(item) !== 0);
  forEachFootprint(gridOf(map, game), effective, ({ index }, cells) => {
    const id = String(map.ids[index]);
    for (const cell of cells) {
      const at = indexOf(grid, cell);
      if (behind.has(at)) behind.get(at)!.push(id);
      else behind.set(at, [id]);
    }
  });

  const { width, height, flags } = grid;
  const cells: GridCell[] = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0, at = x; y < height; y++, at += width) {
      if (flags[at] === 0) continue;
      const items = behind.get(at) ?? [];
      cells.push({ ...describeCell([x, y], flags[at]), items });
    }
  }
  return cells;
}

function explain(
  map: GameMap,
  game: Game,
  grid: StaticGrid,
  [x, y]: Point,
): ExplainedHex {
  const cell = cellAt(x, y);
  let flags = grid.flags[indexOf(grid, cell)];
  const items: ExplainedHex["items"] = [];
  forEachFootprint(gridOf(map, game), knownHexItemsOf(map), (item, cells) => {
    if (!cells.includes(cell)) return;
    flags |= flagsOf(item);
    items.push({
      ...describePlacement(map, item),
      hex: pointOf(item.hex),
      static: item.isStatic,
      ...effectsOf(flagsOf(item)),
    });
  });
  const critters = generateEntities(map, { game, grid }).critters
    .filter(({ hex }) => hex![0] === x && hex![1] === y);
  return { name: map.name, ...describeCell([x, y], flags), items, critters };
}
