import { type EntityType, isStoredOn, type Side } from "./schema.ts";

/** Where one side keeps the properties of one type. */
export interface PropertyLayout {
  plainSize: number;
  /** The offset of each plain property, by its id. */
  offsets: Map<number, number>;
  /** The ids of the properties of variable size, in the order stored. */
  complex: number[];
}

const BLOCK_ALIGNMENT = 8;

/**
 * Plain data is three blocks: what everyone is sent, what the owner is sent, and
 * the rest. A property takes the first free multiple of its size in its block.
 */
export function layOut(type: EntityType, side: Side): PropertyLayout {
  const stored = [...type.properties.values()]
    .filter((property) => isStoredOn(side, property));
  const offsets = new Map<number, number>();
  let plainSize = 0;
  for (const sync of ["public", "owner", undefined]) {
    const taken: boolean[] = [];
    // Nothing is ever freed, so each size's search goes on from where it ended.
    const cursors = new Map<number, number>();
    for (const { id, base: { size }, isPlain, sync: its } of stored) {
      if (!isPlain || its !== sync) continue;
      let offset = cursors.get(size) ?? 0;
      while (taken.slice(offset, offset + size).includes(true)) offset += size;
      for (let byte = 0; byte < size; byte++) taken[offset + byte] = true;
      cursors.set(size, offset + size);
      offsets.set(id, plainSize + offset);
    }
    plainSize += Math.ceil(taken.length / BLOCK_ALIGNMENT) * BLOCK_ALIGNMENT;
  }
  const complex = stored.filter(({ isPlain }) => !isPlain).map(({ id }) => id);
  return { plainSize, offsets, complex };
}

/** What a value of this size is aligned to inside a value of variable size. */
export function alignmentOf(size: number): number {
  return Math.min(size & -size, BLOCK_ALIGNMENT) || 1;
}
