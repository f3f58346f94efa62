// A map's table of placements. Both the kernels and their wrapper import this.

/** A placement is this many 32-bit words, one for each `Placed`. */
export const PLACED_WORDS = 10;

/** An `…Entry` is a record of the document, and 0 where there is no such line. */
export enum Placed {
  Section,
  ProtoEntry,
  IdEntry,
  /** Only if it is packed, like `MeshEntry`. */
  HexEntry,
  MeshEntry,
  /** The cell of `HexEntry`, or 0. */
  Hex,
  /** Where the cells of `MeshEntry` start in the document's numbers, or 0. */
  Mesh,
  /** Counts the distinct values of `$Proto`, each kind's apart, in the order met. */
  Origin,
  /** How many lines it has beyond those above. */
  OtherLines,
  /** 1 if it has no other lines, a packed id or none, and cells inside the map. */
  IsUsual,
}

/** The symbols of the keys that `indexPlacements` looks for. */
export enum Key {
  Proto,
  Id,
  Hex,
  Mesh,
}
