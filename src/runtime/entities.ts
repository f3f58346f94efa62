// The critters and items that the server generates for each instance of a map.
import type { Game } from "../game/game.ts";
import { formatCell, isInside, type Point, pointOf } from "../maps/cell.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Placement } from "../maps/placement.ts";
import { Ownership } from "../maps/traits.ts";
import { findFreeHex } from "./free_hex.ts";
import { OWNER_KEYS, ownerIdOf } from "./placements.ts";
import type { StaticGrid } from "./static_grid.ts";

/** A placement, as the map's text has it. */
export interface Placed {
  /** Its `$Id`, after repair. */
  id: string;
  proto: string;
  /** Of its section's header. */
  line: number;
}

export interface Entity extends Placed {
  /** Counted from 1 in the order of creation; a server goes on from its last id. */
  runtimeId: string;
  /** Absent for a child. */
  hex?: Point;
  /** The hex that a critter is given, if that is blocked and it stands elsewhere. */
  movedFrom?: Point;
  /** Of an item, where the engine counts stacks. */
  count?: number;
  /** The `Count` that it is given, if the server discards that. */
  writtenCount?: number;
  /** Its inventory or contents. */
  items: Entity[];
}

/** A placement that becomes no entity of its own. */
export interface Loss extends Placed {
  /** `dropped` in silence, `merged` into a stack, or `fatal` to the whole map. */
  outcome: "dropped" | "merged" | "fatal";
  reason: string;
}

export interface Entities {
  critters: Entity[];
  /** Those on the map itself. */
  items: Entity[];
  dropped: Loss[];
}

export function describePlacement(map: GameMap, placement: Placement): Placed {
  const { document, protoEntry, prototype, index, header } = placement;
  return {
    id: String(map.ids[index]),
    proto: prototype?.name ?? (protoEntry ? document.value(protoEntry) : ""),
    line: header.source.lineOf(header.start),
  };
}

/** Critters first, then the items on hexes, then the children of both. */
export function generateEntities(
  map: GameMap,
  { game, grid }: { game: Game; grid: StaticGrid },
): Entities {
  const generator = new EntityGenerator(map, game, grid);
  const generated = map.table.all.filter((placement) =>
    generator.loads(placement) && !placement.isStatic
  );
  const isChild = ({ ownership }: Placement) => ownership !== Ownership.MapHex;
  for (const placement of generated) {
    if (!isChild(placement)) generator.place(placement);
  }
  for (const child of generated.filter(isChild)) generator.attach(child);
  generator.result.dropped.sort((a, b) => a.line - b.line);
  return generator.result;
}

class EntityGenerator {
  readonly result: Entities = { critters: [], items: [], dropped: [] };
  /** What may own children, by the id that they name it with. */
  readonly #owners = new Map<bigint, Entity>();
  /** By the ids of the owner and the prototype. */
  readonly #stacks = new Map<string, Entity>();
  readonly #placements: Map<bigint, Placement>;
  #lastId = 0;

  constructor(
    private readonly map: GameMap,
    private readonly game: Game,
    private readonly grid: StaticGrid,
  ) {
    this.#placements = new Map(
      map.table.all.map((placement) => [map.ids[placement.index], placement]),
    );
  }

  /** Whether the server gets past this placement when it loads the map. */
  loads(placement: Placement): boolean {
    const { prototype, ownership, hex, isStatic } = placement;
    const { width, height } = this.map;
    let reason;
    if (prototype === undefined) reason = "it has no known prototype";
    else if (ownership !== Ownership.MapHex) {
      if (isStatic) reason = "it is static, but not on a hex";
      else if (ownership === Ownership.Nowhere) {
        reason = "it is owned by nothing";
      }
    } else if (!isInside(hex, this.map)) {
      reason = `hex ${formatCell(hex)} is outside the ${width}x${height} map`;
    }
    if (reason) this.#lose(placement, "fatal", reason);
    return reason === undefined;
  }

  place(placement: Placement): void {
    const { isItem, hex: wanted, index } = placement;
    const hex = isItem ? wanted : findFreeHex(this.grid, wanted, {
      radius: placement.word("Multihex"),
      directionCount: this.game.directionCount,
    });
    const entity = this.#create(placement, {
      hex: pointOf(hex),
      ...hex !== wanted && { movedFrom: pointOf(wanted) },
    });
    this.result[isItem ? "items" : "critters"].push(entity);
    this.#owners.set(this.map.ids[index], entity);
  }

  attach(child: Placement): void {
    const isContained = child.ownership === Ownership.ItemContainer;
    const key = OWNER_KEYS[child.ownership];
    const ownerId = ownerIdOf(child) ?? 0n;
    const owner = this.#owners.get(ownerId);
    const named = this.#placements.get(ownerId);
    if (owner === undefined) {
      return this.#lose(
        child,
        "dropped",
        `${key} ${ownerId} ${whyNoOwner(named)}`,
      );
    }
    if (named!.isItem !== isContained) {
      const kind = isContained ? "a critter" : "an item";
      return this.#lose(child, "fatal", `${key} ${ownerId} is ${kind}`);
    }

    const entity = this.#create(child);
    const stackKey = `${owner.id} ${entity.proto}`;
    const stack = this.#stacks.get(stackKey);
    if (stack?.count && child.word("Stackable")) {
      stack.count++;
      return this.#lose(
        child,
        "merged",
        `it joins the stack of item ${stack.id}`,
      );
    }
    if (stack === undefined) this.#stacks.set(stackKey, entity);
    owner.items.push(entity);
  }

  #create(placement: Placement, position: Partial<Entity> = {}): Entity {
    const isCounted = placement.isItem &&
      !this.game.profile.features.leavesStacksToScripts;
    // The server makes each item of a map a single one, whatever its `Count`.
    const writtenCount = isCounted && placement.word("Count");
    return {
      ...describePlacement(this.map, placement),
      runtimeId: String(++this.#lastId),
      ...position,
      ...isCounted && { count: 1 },
      ...writtenCount && writtenCount !== 1 ? { writtenCount } : {},
      items: [],
    };
  }

  #lose(placement: Placement, outcome: Loss["outcome"], reason: string): void {
    const placed = describePlacement(this.map, placement);
    this.result.dropped.push({ ...placed, outcome, reason });
  }
}

function whyNoOwner(named: Placement | undefined): string {
  if (named === undefined) return "is not on this map";
  if (named.isStatic) return "is static";
  return named.ownership === Ownership.MapHex
    ? "cannot be loaded"
    : "is itself inside something";
}
