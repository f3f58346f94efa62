import { Placed, PLACED_WORDS } from "../../assembly/protocol/placements.ts";
import { bytesOf } from "../core/core.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { Cell } from "./cell.ts";
import { type Origin, Placement } from "./placement.ts";
import type { PlacementRoom } from "./placement_room.ts";

/**
 * A map's placements as rows of numbers, in the order of loading: critters, then
 * items, each in the text's order. An object is made only of one that is asked for.
 */
export class PlacementTable {
  readonly length: number;
  readonly #made: (Placement | undefined)[];
  #all?: Placement[];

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

  /** Those that have more to them than a plain origin and packed cells on the map. */
  unusual(): Placement[] {
    const { rows, origins, length } = this, unusual = [];
    for (let index = 0, row = 0; index < length; index++, row += PLACED_WORDS) {
      const isUsual = rows[row + Placed.IsPlain] !== 0 &&
        origins[rows[row + Placed.Origin]].isPlain;
      if (!isUsual) unusual.push(this.at(index));
    }
    return unusual;
  }

  /** Those with the same `$Proto` as another, and the same packed `Hex` or none. */
  stacked(): Placement[] {
    const { room, length } = this, bits = 33 - Math.clz32(length);
    const slots = room.work.reserve(4 << bits);
    return this.#found((rows, out) =>
      room.core.kernels.findStacked(rows, length, slots, bits, out)
    );
  }

  /** Those whose packed cells include one of these, and a few others. */
  near(cells: Cell[]): Placement[] {
    const { room, length } = this;
    const numbers = room.numbers.addressOf(this.document.numbers);
    const given = room.work.hold(bytesOf(Int32Array.from(cells)));
    return this.#found((rows, out) =>
      room.core.kernels.findNear(
        rows,
        length,
        numbers,
        given,
        cells.length,
        out,
      )
    );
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
