// Turns a map into what the page draws and prints.
import { InputError } from "../diagnostics/input_error.ts";
import type { Line } from "../entities/setting.ts";
import type { Game } from "../game/game.ts";
import { type Cell, cellAt, type MapSize } from "../maps/cell.ts";
import { forEachFootprint, gridOf } from "../maps/footprint.ts";
import type { GameMap, Origin, Placement } from "../maps/game_map.ts";
import { DEFAULT_TRAITS, Ownership } from "../maps/traits.ts";
import {
  CellFlag,
  flagsOf,
  indexOf,
  staticGridOf,
} from "../runtime/static_grid.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { lookOf, wordOf } from "./look.ts";
import type {
  Look,
  Scene,
  ScenePlacement,
  ScenePrototype,
  SourceLine,
} from "./site.ts";
import type { SpriteShelf } from "./sprite_shelf.ts";
import type { ViewSettings } from "./view_settings.ts";

/** A longer value, nearly always a mesh, is cut off in print. */
const LONGEST_VALUE = 400;
const OWNER_KEYS: Partial<Record<Ownership, string>> = {
  [Ownership.CritterInventory]: "CritterId",
  [Ownership.ItemContainer]: "ContainerId",
};

export interface SceneContext {
  game: Game;
  shelf: SpriteShelf;
  view: ViewSettings;
}

export function lineOf(document: ConfigDocument, record: number): number {
  return document.source.lineOf(document.span(record).start);
}

/** `file:line`. */
export function placeOf({ document, entry }: Line): string {
  return `${document.source.file}:${lineOf(document, entry)}`;
}

function valueOf({ document, entry }: Line): string {
  const { start, end } = document.valueSpan(entry);
  const isLong = end - start > LONGEST_VALUE;
  const text = isLong || document.packedIndex(entry) >= 0
    ? document.source.text(start, Math.min(end, start + LONGEST_VALUE))
    : document.value(entry);
  return isLong ? `${text}…` : text;
}

function linesOf({ document, section }: Placement): SourceLine[] {
  return Array.from(document.entries(section), ([key, entry]) => [
    key,
    valueOf({ document, entry }),
    lineOf(document, entry),
  ]);
}

function describePrototype({ prototype }: Origin): ScenePrototype {
  return {
    name: prototype?.name ?? "",
    properties: (prototype?.effective ?? [])
      .map((
        setting,
      ) => [setting.property.name, valueOf(setting), placeOf(setting)]),
  };
}

function ownerOf(placement: Placement): string | undefined {
  const key = OWNER_KEYS[placement.ownership];
  const bytes = key && placement.setting(key)?.value.bytes;
  return bytes ? `${new BigInt64Array(bytes.slice().buffer)[0]}` : undefined;
}

/** Numbers things in the order in which their keys are first seen. */
class Table<Key, Row> {
  readonly rows: Row[] = [];
  readonly #indexes = new Map<Key, number>();

  indexOf(key: Key, make: () => Row): number {
    if (!this.#indexes.has(key)) {
      this.#indexes.set(key, this.rows.push(make()) - 1);
    }
    return this.#indexes.get(key)!;
  }
}

export function sceneOf(map: GameMap, context: SceneContext): Scene {
  const prototypes = new Table<Origin, ScenePrototype>();
  const looks = new Table<string, Look>();
  const lookIndexOf = (placement: Placement) => {
    const look = lookOf(placement, context.shelf, context.view);
    return looks.indexOf(JSON.stringify(look), () => look);
  };
  // Most placements set nothing but their place, and look as their prototype does.
  const usualLooks = new Map<Origin, number>();
  const placements = map.placements.map((placement): ScenePlacement => {
    const { origin, settings, ownership } = placement;
    let look;
    if (ownership === Ownership.MapHex) {
      const isUsual = settings.length === 0;
      look = (isUsual ? usualLooks.get(origin) : undefined) ??
        lookIndexOf(placement);
      if (isUsual) usualLooks.set(origin, look);
    }
    return {
      id: `${map.ids[placement.index]}`,
      prototype: prototypes.indexOf(origin, () => describePrototype(origin)),
      line: lineOf(map.document, placement.section),
      properties: linesOf(placement),
      look,
      hex: placement.hex,
      owner: ownerOf(placement),
    };
  });
  addFootprints(map, context.game, placements);
  return {
    prototypes: prototypes.rows,
    looks: looks.rows,
    placements,
    ...flaggedCellsOf(map, context),
  };
}

function itemsOnGround({ placements }: GameMap): Placement[] {
  return placements.filter(({ isItem, ownership, prototype }) =>
    isItem && ownership === Ownership.MapHex && prototype
  );
}

function addFootprints(
  map: GameMap,
  game: Game,
  shown: ScenePlacement[],
): void {
  const grid = gridOf(map, game);
  const spread = itemsOnGround(map).filter(({ mesh, lines }) =>
    mesh.length + lines.length > 0
  );
  forEachFootprint(
    grid,
    spread,
    ({ index }, cells) => shown[index].footprint = [...cells],
  );

  const drawn = spread.flatMap((item) => {
    const onMesh = wordOf(item, "DrawMultihexMesh"),
      onLines = wordOf(item, "DrawMultihexLines");
    if (!onMesh && !onLines) return [];
    const { index, hex, mesh, lines } = item;
    if (onMesh && lines.length === 0) {
      shown[index].drawnOn = "footprint";
      return [];
    }
    return {
      index,
      hex,
      mesh,
      lines: onLines ? lines : DEFAULT_TRAITS.lines,
      onMesh,
    };
  });
  // The client walks the lines from each mesh cell, even where the server does not.
  forEachFootprint(
    { ...grid, walksLinesFromMesh: true },
    drawn,
    (shape, cells) => {
      const bare = new Set(shape.onMesh ? [] : shape.mesh);
      shown[shape.index].drawnOn = [...cells].filter((cell) =>
        cell === shape.hex || !bare.has(cell)
      );
    },
  );
}

/** The cells as the map starts: its static grid, and the items that it is given. */
function flaggedCellsOf(map: GameMap, { game, view }: SceneContext) {
  const cells = {
    blocked: [] as Cell[],
    shotThrough: [] as Cell[],
    triggers: [] as Cell[],
  };
  let grid: MapSize & { flags: Uint8Array };
  try {
    grid = staticGridOf(map, game, view);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...cells, gridFault: error.message };
  }
  const { flags, width } = grid;
  const loose = itemsOnGround(map).filter(({ isStatic }) => !isStatic);
  forEachFootprint(gridOf(map, game), loose, (item, covered) => {
    const given = flagsOf(item);
    for (const cell of covered) flags[indexOf(grid, cell)] |= given;
  });
  for (let at = 0; at < flags.length; at++) {
    if (flags[at] === 0) continue;
    const cell = cellAt(at % width, Math.floor(at / width));
    if (flags[at] & CellFlag.BlocksShots) cells.blocked.push(cell);
    else if (flags[at] & CellFlag.BlocksMovement) cells.shotThrough.push(cell);
    if (flags[at] & CellFlag.Trigger) cells.triggers.push(cell);
  }
  return cells;
}
