import { bytesOf } from "../core/core.ts";
import type { ByteReader } from "../syntax/byte_reader.ts";
import type { Picture } from "./sheet.ts";

/** 256 pixels, each its R, G, B and A bytes as one little-endian word. */
export type Palette = Uint32Array;

export const PALETTE_SIZE = 256;

export function opaque(red: number, green: number, blue: number): number {
  return (red & 0xff) | (green & 0xff) << 8 | (blue & 0xff) << 16 | 0xff << 24;
}

/** Reads 256 RGB triples of VGA's 6 bits a channel. */
export function readVgaPalette(reader: ByteReader): Palette {
  const rgb = reader.take(PALETTE_SIZE * 3);
  return new Uint32Array(PALETTE_SIZE).map((_, index) =>
    opaque(rgb[index * 3] * 4, rgb[index * 3 + 1] * 4, rgb[index * 3 + 2] * 4)
  );
}

/** Paints a pixel for each palette index. */
export function indexedPainter(
  indices: Uint8Array,
  palette: Palette,
): Picture["paint"] {
  return (core, target) => {
    const source = core.store(indices), colours = core.store(bytesOf(palette));
    core.kernels.expandPalette(source, indices.length, colours, target);
  };
}
