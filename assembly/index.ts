// The kernels of the WASM core. They take addresses and lengths in a memory
// that `src/core/core.ts` owns, and return a `Status` if they can fail.
export { writeBlob } from "./blob.ts";
export { countByte, findWord } from "./bytes.ts";
export { adler32, crc32 } from "./checksums.ts";
export { scanConfig } from "./config.ts";
export { expandFootprint, setGrid } from "./footprint.ts";
export { inflate, inflateInputEnd, inflateOutputEnd } from "./inflate.ts";
export { expandPalette, highIndicesUsed } from "./palette.ts";
export { repairIds } from "./placement_ids.ts";
export { decodePngPass, setPngFormat } from "./png.ts";
export { intern, symbolRow } from "./symbols.ts";
export { decodeTga } from "./tga.ts";

/** The first address that no kernel uses for its own tables. */
export function heapBase(): usize {
  return __heap_base;
}
