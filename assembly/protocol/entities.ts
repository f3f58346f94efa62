// What the writers of entities read. Both the kernels and their wrapper import this.

/** The words of a layout; a slot for each property id follows them. */
export enum Layout {
  PlainSize,
  ComplexCount,
  /** Address of `PlainSize + ComplexCount * 9 + 32` bytes to work in. */
  Workspace,
  Slots,
}

/**
 * The slot of a property that this side does not store. Slots above it are
 * offsets in the plain data; `NO_SLOT - 1 - n` is the n-th complex value.
 */
export const NO_SLOT = -1;

/** A patch is this many 32-bit words, one for each `Patch`. */
export const PATCH_WORDS = 4;

/** A property's value. */
export enum Patch {
  Property,
  Address,
  Size,
  /** The symbols for the string table are this many words, right before `Address`. */
  StringCount,
}

/** An entity is this many 32-bit words, one for each `Entity`. */
export const ENTITY_WORDS = 8;

/** A prototype or a placement: its own patches laid over those that it inherits. */
export enum Entity {
  Inherited,
  InheritedEnd,
  Own,
  OwnEnd,
  /** The symbol of its prototype's id. */
  Name,
  Reach,
  /** Of a placement. */
  IdLow,
  IdHigh,
}

/** How much of an entity a client gets. Each includes those before it. */
export enum Reach {
  Nothing,
  Strings,
  Record,
}
