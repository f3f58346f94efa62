const MIB = 1024 * 1024;

/** What fobake refuses to go past. Each is far above any real content. */
export const LIMITS = {
  /** Bytes of a prototype, map, FOFRM, script or settings file. */
  textBytes: 64 * MIB,
  /** Bytes of an image file, or of anything after inflating. */
  inflatedBytes: 512 * MIB,
  framePixels: 8192 * 8192,
  /** Bytes of a baked sprite, with its FOFRMs flattened. */
  spriteBytes: 512 * MIB,
  /** FOFRMs in a chain, each using the next. */
  fofrmDepth: 64,
  /** Prototypes in a chain, each the parent of the one before. */
  inheritanceDepth: 256,
} as const;
