// Turns a map into what the page draws and prints.
import type { Line } from "../entities/setting.ts";
import type { Game } from "../game/game.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Origin, Placement } from "../maps/placement.ts";
import { Ownership } from "../maps/traits.ts";
import { ownerIdOf } from "../runtime/placements.ts";
import { lookOf } from "./look.ts";
import { addFootprints, flaggedCellsOf } from "./scene_cells.ts";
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

export interface SceneContext {
  game: Game;
  shelf: SpriteShelf;
  view: ViewSettings;
}

/** `file:line`. */
export function placeOf({ document, entry }: Line): string {
  return `${document.source.file}:${document.lineOf(entry)}`;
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
    document.lineOf(entry),
  ]);
}

function describePrototype({ prototype }: Origin): ScenePrototype {
  const { name = "", effective = [] } = prototype ?? {};
  return {
    name,
    properties: effective
      .map((line) => [line.property.name, valueOf(line), placeOf(line)]),
  };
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
  const placements = map.table.all.map((placement): ScenePlacement => {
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
      line: map.document.lineOf(placement.section),
      properties: linesOf(placement),
      look,
      hex: placement.hex,
      owner: ownerIdOf(placement)?.toString(),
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
