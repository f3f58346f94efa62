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
    const block = stored.filter((property) =>
      property.isPlain && property.sync === sync
    );
    // Each property leaves less than its own size unused before it.
    const taken = new Uint8Array(
      block.reduce((sum, { base }) => sum + base.size * 2, 0),
    );
    const isFree = (start: number, end: number) => {
      while (start < end && taken[start] === 0) start++;
      return start === end;
    };
    // Nothing is ever freed, so each size's search goes on from where it ended.
    const cursors = new Map<number, number>();
    let used = 0;
    for (const { id, base: { size } } of block) {
      let offset = cursors.get(size) ?? 0;
      while (!isFree(offset, offset + size)) offset += size;
      taken.fill(1, offset, offset + size);
      used = Math.max(used, offset + size);
      cursors.set(size, offset + size);
      offsets.set(id, plainSize + offset);
    }
    plainSize += Math.ceil(used / BLOCK_ALIGNMENT) * BLOCK_ALIGNMENT;
  }
  const complex = stored.filter(({ isPlain }) => !isPlain).map(({ id }) => id);
  return { plainSize, offsets, complex };
}

/** What a value of this size is aligned to inside a value of variable size. */
export function alignmentOf(size: number): number {
  return Math.min(size & -size, BLOCK_ALIGNMENT) || 1;
}
