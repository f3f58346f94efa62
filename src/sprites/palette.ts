import { bytesOf, type Core } from "../core/core.ts";
import { malformed } from "../diagnostics/input_error.ts";
import type { ByteReader } from "../syntax/byte_reader.ts";
import type { Picture } from "./sheet.ts";

/** 256 pixels, each its R, G, B and A bytes as one little-endian word. */
export type Palette = Uint32Array;

export const PALETTE_SIZE = 256;
/** All of a pixel but its alpha. */
export const COLOUR_BITS = 0xffffff;

export function opaque(red: number, green: number, blue: number): number {
  return (red & 0xff) | (green & 0xff) << 8 | (blue & 0xff) << 16 | 0xff << 24;
}

/** The opaque pixel of a word whose bytes are B, G, R and one that is ignored. */
export function fromBgr(word: number): number {
  return opaque(word >> 16, word >> 8, word);
}

/** Reads 256 RGB triples of VGA's 6 bits a channel. */
export function readVgaPalette(reader: ByteReader): Palette {
  const rgb = reader.take(PALETTE_SIZE * 3);
  return new Uint32Array(PALETTE_SIZE).map((_, index) =>
    opaque(rgb[index * 3] * 4, rgb[index * 3 + 1] * 4, rgb[index * 3 + 2] * 4)
  );
}

/** Reads `length` opaque colours of four bytes. The entries after them are 0. */
export function readBgrPalette(
  reader: ByteReader,
  length = PALETTE_SIZE,
): Palette {
  if (length > PALETTE_SIZE) {
    throw malformed(
      `The palette at offset ${reader.offset} has ${length} colours, over 256`,
    );
  }
  const bgr = reader.take(length * 4), palette = new Uint32Array(PALETTE_SIZE);
  for (let at = 0; at < bgr.length; at += 4) {
    palette[at >> 2] = opaque(bgr[at + 2], bgr[at + 1], bgr[at]);
  }
  return palette;
}

export function storePalette(core: Core, palette: Palette): number {
  return core.store(bytesOf(palette));
}

/** Paints a pixel for each palette index. */
export function indexedPainter(
  indices: Uint8Array,
  palette: Palette,
): Picture["paint"] {
  return (core, target) => {
    const source = core.store(indices), colours = storePalette(core, palette);
    core.kernels.expandPalette(source, indices.length, colours, target);
  };
}
