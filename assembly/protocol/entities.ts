// What the writers of entities read. Both the kernels and their wrapper import this.

/** The words of a layout; a slot for each property id follows them. */
export enum Layout {
  PlainSize,
  ComplexCount,
  /** Address of `PlainSize + ComplexCount * 9 + 32` bytes to work in. */
  Workspace,
  /** Those of `Hex` and `MultihexMesh`. */
  HexSlot,
  MeshSlot,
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

/** A template is this many 32-bit words, one for each `Template`; its patches follow. */
export const TEMPLATE_WORDS = 5;

/** What all entities of one prototype start from. */
export enum Template {
  /** The symbol of its id. */
  Name,
  PatchesEnd,
  /** These are the kernels' own, and start as 0. */
  Samples,
  LastTable,
  LastLayout,
}

/** An entity is this many 32-bit words, one for each `Entity`. */
export const ENTITY_WORDS = 9;

/** A prototype or a placement: its own patches laid over those of a template. */
export enum Entity {
  Template,
  Reach,
  Own,
  OwnEnd,
  /** The rest is 0 for a prototype. */
  IdLow,
  IdHigh,
  /** Whether `Hex` is set. */
  HasHex,
  Hex,
  /** The address of its cells, whose count is the word before; or 0. */
  Mesh,
}

/** How much of an entity a client gets. Each includes those before it. */
export enum Reach {
  Nothing,
  Strings,
  Record,
}
