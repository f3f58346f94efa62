import { bytesOf, withScratch } from "../core/core.ts";
import { parseInteger } from "../syntax/numbers.ts";
import type { GameMap, Placement } from "./game_map.ts";

/** The `$Id` as the engine reads it: 0 if it is absent or no number. */
export function writtenIdOf({ document, idEntry }: Placement): bigint {
  const id = idEntry === 0 ? 0n : parseInteger(document.value(idEntry)) ?? 0n;
  return BigInt.asIntN(64, id) === id ? id : -1n;
}

/** The ids that the engine's loader gives to placements in this order. */
export function assignIds(
  placements: Placement[],
): Pick<GameMap, "ids" | "renumbered"> {
  const ids = writtenIdsOf(placements), halves = new Int32Array(ids.buffer);
  const renumbered = withScratch((core) => {
    const slotCount = 4 << (31 - Math.clz32(ids.length | 1));
    const address = core.store(bytesOf(ids));
    const slots = core.allocate(slotCount * 8);
    if (core.kernels.repairIds(address, ids.length, slots, slotCount) === 0) {
      return [];
    }
    const start = address >> 2;
    const repaired = core.words.subarray(start, start + halves.length);
    const changed = placements.filter(({ index }) =>
      repaired[index * 2] !== halves[index * 2] ||
      repaired[index * 2 + 1] !== halves[index * 2 + 1]
    );
    halves.set(repaired);
    return changed;
  });
  return { ids, renumbered };
}

function writtenIdsOf(placements: Placement[]): BigInt64Array<ArrayBuffer> {
  const ids = new BigInt64Array(placements.length);
  // Working on the halves makes no bigint for the usual, packed id.
  const halves = new Int32Array(ids.buffer);
  for (const placement of placements) {
    const { document, idEntry, index } = placement;
    const packed = idEntry === 0 ? -1 : document.packedIndex(idEntry);
    if (packed < 0) ids[index] = writtenIdOf(placement);
    else {
      halves[index * 2] = document.numbers[packed];
      halves[index * 2 + 1] = document.numbers[packed + 1];
    }
  }
  return ids;
}
