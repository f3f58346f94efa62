import { Placed, PLACED_WORDS } from "../../assembly/protocol/placements.ts";
import { bytesOf } from "../core/core.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { type Cell, cellOfSize, type MapSize } from "./cell.ts";
import { type Origin, Placement } from "./placement.ts";
import type { PlacementRoom } from "./placement_room.ts";

/** Of each placement, its packed anchor and mesh if they ascend and are on the map. */
export interface OrderedCells {
  cells: Int32Array;
  /** Where in `cells` those of each placement end. */
  ends: Int32Array;
}

/**
 * A map's placements as rows of numbers, in the order of loading: critters, then
 * items, each in the text's order. An object is made only of one that is asked for.
 */
export class PlacementTable {
  readonly length: number;
  readonly #made: (Placement | undefined)[];
  #all?: Placement[];
  #unusual?: Placement[];

  constructor(
    readonly room: PlacementRoom,
    readonly document: ConfigDocument,
    /** See `Placed`. */
    readonly rows: Int32Array,
    /** Those of its placements, each once. */
    readonly origins: Origin[],
    readonly critterCount: number,
  ) {
    this.length = rows.length / PLACED_WORDS | 0;
    this.#made = Array(this.length);
  }

  get all(): Placement[] {
    return this.#all ??= Array.from(this.#made, (_, index) => this.at(index));
  }

  at(index: number): Placement {
    const { document, rows, origins } = this;
    return this.#made[index] ??= new Placement(
      document,
      index,
      origins[rows[index * PLACED_WORDS + Placed.Origin]],
      rows,
    );
  }

  /** Those whose row or origin is not usual. */
  get unusual(): Placement[] {
    return this.#unusual ??= this.unusualOr(() => false);
  }

  /** Those, and all of the origins that are `wanted`. */
  unusualOr(wanted: (origin: Origin) => boolean): Placement[] {
    const { room, origins, length } = this, { core } = room;
    const isPassed = origins.map((each) =>
      Number(each.isUsual && !wanted(each))
    );
    const passed = room.work.hold(new Uint8Array(isPassed));
    return this.#found((rows, out) =>
      core.kernels.findUnusual(rows, length, passed, out)
    );
  }

  /** Those with the same `$Proto` as another, and the same packed `Hex` or none. */
  stacked(): Placement[] {
    const { room, length } = this, bits = 33 - Math.clz32(length);
    const slots = room.work.reserve(4 << bits);
    return this.#found((rows, out) =>
      room.core.kernels.findStacked(rows, length, slots, bits, out)
    );
  }

  /** In order, those that may cover one of these cells. It rules out nearly all. */
  near(cells: Cell[]): Placement[] {
    const { room, length } = this, { kernels } = room.core;
    const numbers = room.numbers.addressOf(this.document.numbers);
    const given = room.work.hold(bytesOf(Int32Array.from(cells)));
    const packed = this.#found((rows, out) =>
      kernels.findNear(rows, length, numbers, given, cells.length, out)
    );
    const unpacked = this.unusual.filter(hasUnpackedCells);
    return [...new Set([...packed, ...unpacked])]
      .sort((a, b) => a.index - b.index);
  }

  orderedCells(size: MapSize): OrderedCells {
    const { room, length, document: { numbers } } = this, { core } = room;
    const ends = room.list.reserve(length * 4);
    const cells = room.work.reserve((length + numbers.length) * 4);
    const count = core.kernels.listOrderedCells(
      room.rows.addressOf(this.rows),
      length,
      room.numbers.addressOf(numbers),
      cellOfSize(size),
      cells,
      ends,
    );
    return {
      cells: core.copyWords(cells, count),
      ends: core.copyWords(ends, length),
    };
  }

  /** @param find Lists indexes at `out`, and returns how many. */
  #found(find: (rows: number, out: number) => number): Placement[] {
    const { room } = this, out = room.list.reserve(this.length * 4);
    const count = find(room.rows.addressOf(this.rows), out), found = [];
    for (let at = 0; at < count; at++) {
      found.push(this.at(room.core.words[(out >> 2) + at]));
    }
    return found;
  }
}

/** Whether its row alone does not tell its cells. */
export function hasUnpackedCells(item: Placement): boolean {
  return item.packedHexEntry === 0 || item.lines.length > 0 ||
    (item.packedMeshEntry === 0 && item.mesh.length > 0);
}
