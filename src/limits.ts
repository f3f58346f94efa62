const MIB = 1024 * 1024;

/** What fobake refuses to go past. Each is far above any real content. */
export const LIMITS = {
  /** Bytes of a prototype, map, FOFRM, script or settings file. */
  textBytes: 64 * MIB,
  /** Bytes of any other file, or of anything after inflating. */
  inflatedBytes: 512 * MIB,
  /**
   * An archive's members, unpacked, to its size. Above the densest DEFLATE, so only
   * members that share their data get past it.
   */
  unpackRatio: 1100,
  /** Folders and archives of one resource pack. Each is looked for on disk. */
  packInputs: 1024,
  framePixels: 8192 * 8192,
  /** Bytes of a baked sprite, with its FOFRMs flattened. */
  spriteBytes: 512 * MIB,
  /** FOFRMs in a chain, each using the next. */
  fofrmDepth: 64,
  /** Prototypes in a chain, each the parent of the one before. */
  inheritanceDepth: 256,
  /** Cells of a materialized map: four times the most that engines load by default. */
  mapCells: 8000 * 8000,
} as const;
