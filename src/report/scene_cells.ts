// The cells of a scene: those that its items cover, and those that have an effect.
import { InputError } from "../diagnostics/input_error.ts";
import type { Game } from "../game/game.ts";
import { type Cell, cellAt } from "../maps/cell.ts";
import { forEachFootprint, gridOf } from "../maps/footprint.ts";
import type { GameMap } from "../maps/game_map.ts";
import { DEFAULT_TRAITS } from "../maps/traits.ts";
import { knownHexItemsOf } from "../runtime/placements.ts";
import { addItems, CellFlag, staticGridOf } from "../runtime/static_grid.ts";
import type { ScenePlacement } from "./site.ts";
import type { ViewSettings } from "./view_settings.ts";

/** Tells each multihex item among `shown` the cells that it covers and is drawn on. */
export function addFootprints(
  map: GameMap,
  game: Game,
  shown: ScenePlacement[],
): void {
  const grid = gridOf(map, game);
  const spread = knownHexItemsOf(map).filter(({ mesh, lines }) =>
    mesh.length + lines.length > 0
  );
  forEachFootprint(
    grid,
    spread,
    ({ index }, cells) => shown[index].footprint = [...cells],
  );

  const drawn = spread.flatMap((item) => {
    const onMesh = item.word("DrawMultihexMesh"),
      onLines = item.word("DrawMultihexLines");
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
export function flaggedCellsOf(
  map: GameMap,
  { game, view }: { game: Game; view: ViewSettings },
) {
  const cells = {
    blocked: [] as Cell[],
    shotThrough: [] as Cell[],
    triggers: [] as Cell[],
  };
  let grid;
  try {
    grid = staticGridOf(map, game, view);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...cells, gridFault: error.message };
  }
  const { flags, width } = grid;
  const items = knownHexItemsOf(map).filter(({ isStatic }) => !isStatic);
  addItems(grid, map, { game, items });
  for (let at = 0; at < flags.length; at++) {
    if (flags[at] === 0) continue;
    const cell = cellAt(at % width, Math.floor(at / width));
    if (flags[at] & CellFlag.BlocksShots) cells.blocked.push(cell);
    else if (flags[at] & CellFlag.BlocksMovement) cells.shotThrough.push(cell);
    if (flags[at] & CellFlag.Trigger) cells.triggers.push(cell);
  }
  return cells;
}
