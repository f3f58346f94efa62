// The kernels of the WASM core. They take addresses and lengths in a memory
// that `src/core/core.ts` owns, and return a `Status` if they can fail.
export {
  countByte,
  equalBytes,
  findUnusualByte,
  findWord,
  listAfterByte,
} from "./bytes.ts";
export { adler32, crc32 } from "./checksums.ts";
export { scanConfig } from "./config.ts";
export {
  enterPlacements,
  listStrings,
  writePlacements,
  writePrototypes,
} from "./entities.ts";
export { expandFootprint, listOrderedCells, setGrid } from "./footprint.ts";
export { unpackArtRuns, unpackBamRuns } from "./index_runs.ts";
export { inflate, inflateInputEnd, inflateOutputEnd } from "./inflate.ts";
export { unpackLzss } from "./lzss.ts";
export {
  clearOutput,
  outputLength,
  outputStart,
  writeText,
  writeWord,
} from "./output.ts";
export {
  expandBlock,
  expandPalette,
  highIndicesUsed,
  marksUsed,
} from "./palette.ts";
export { flipColumns, flipRows, overlay } from "./pixels.ts";
export { repairIds } from "./placement_ids.ts";
export {
  beginMap,
  findNear,
  findStacked,
  findUnusual,
  indexPlacements,
} from "./placements.ts";
export { decodePngPass, setPngFormat } from "./png.ts";
export { nextToken, skipBlock } from "./script.ts";
export { writeStringTable } from "./string_table.ts";
export { sortSymbols } from "./symbol_order.ts";
export { intern, symbolRow } from "./symbols.ts";
export { decodeTga, encodeTga } from "./tga.ts";
export { decodeZar } from "./zar.ts";

/** The first address that no kernel uses for its own tables. */
export function heapBase(): usize {
  return __heap_base;
}
