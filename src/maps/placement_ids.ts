import { bytesOf, withScratch } from "../core/core.ts";
import { parseInteger } from "../syntax/numbers.ts";
import type { GameMap } from "./game_map.ts";
import type { Placement } from "./placement.ts";

/** The `$Id` as the engine reads it: 0 if it is absent or no number. */
export function writtenIdOf({ document, idEntry }: Placement): bigint {
  const id = idEntry === 0 ? 0n : parseInteger(document.value(idEntry)) ?? 0n;
  return BigInt.asIntN(64, id) === id ? id : -1n;
}

/**
 * Makes the `ids` that were read into those that the engine's loader gives.
 * Returns the placements whose `$Id` is another.
 */
export function repairIds(
  { table, unusual, ids }: Pick<GameMap, "table" | "unusual" | "ids">,
): Placement[] {
  for (const placement of unusual) {
    const { document, idEntry, index } = placement;
    if (idEntry !== 0 && document.packedIndex(idEntry) < 0) {
      ids[index] = writtenIdOf(placement);
    }
  }
  return withScratch((core) => {
    const slotCount = 4 << (31 - Math.clz32(ids.length | 1));
    const address = core.store(bytesOf(ids));
    const slots = core.allocate(slotCount * 8);
    if (core.kernels.repairIds(address, ids.length, slots, slotCount) === 0) {
      return [];
    }
    const repaired = new BigInt64Array(core.bytes.buffer, address, ids.length);
    const changed = [...ids.keys()].filter((at) => repaired[at] !== ids[at]);
    ids.set(repaired);
    return changed.map((index) => table.at(index));
  });
}
