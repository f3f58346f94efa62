// What the blob writer reads. Both the kernel and its wrapper import this.

/** The words of a layout; a slot for each property id follows them. */
export enum Layout {
  PlainSize,
  ComplexCount,
  /** Address of `PlainSize + 16 + ComplexCount * 8` bytes to work in. */
  Workspace,
  Slots,
}

/**
 * The slot of a property that this side does not store. Slots above it are
 * offsets in the plain data; `NO_SLOT - 1 - n` is the n-th complex value.
 */
export const NO_SLOT = -1;

/** A patch is a property id, then the address and the size of its value. */
export const PATCH_WORDS = 3;
