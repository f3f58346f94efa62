// PNG of every colour type and depth. Gamma, ICC and background are ignored.
import { Status } from "../../../assembly/protocol/status.ts";
import type { Core } from "../../core/core.ts";
import { type Block, inflateZlib } from "../../core/inflate.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import {
  COLOUR_BITS,
  opaque,
  type Palette,
  PALETTE_SIZE,
  storePalette,
} from "../palette.ts";
import { type ImageSource, type Sheet, still } from "../sheet.ts";
import { ColourType, type PngChunks, readPngChunks } from "./png_chunks.ts";

/** Each pass's first column and row, and the steps between them. */
const WHOLE = [[0, 0, 1, 1]];
// deno-fmt-ignore
const ADAM7 = [
  [0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4],
  [1, 0, 2, 2], [0, 1, 1, 2],
];
const NO_KEY = -1n;

export function importPng(source: ImageSource): Sheet {
  const png = readPngChunks(source.bytes);
  const { width, height, colourType } = png;
  if (colourType === ColourType.Gray || colourType === ColourType.GrayAlpha) {
    source.misread(
      "The engine squeezes a gray PNG into its left half, in false colours",
      "Save it as RGB, RGBA or indexed",
    );
  }
  if (colourType === ColourType.Indexed && png.palette === undefined) {
    throw malformed("The image is indexed and has no PLTE chunk");
  }
  return still({ width, height, paint: (core, at) => paint(core, png, at) });
}

function paint(core: Core, png: PngChunks, target: number): void {
  const { channels, depth } = png;
  const passes = (png.isInterlaced ? ADAM7 : WHOLE).map(([x, y, dx, dy]) => {
    const width = Math.ceil((png.width - x) / dx);
    const height = Math.ceil((png.height - y) / dy);
    const lineBytes = width > 0
      ? 1 + Math.ceil(width * channels * depth / 8)
      : 0;
    return { x, y, dx, dy, width, height, size: lineBytes * height };
  });
  const size = passes.reduce((sum, pass) => sum + pass.size, 0);
  let lines = inflateZlib(core, joinData(core, png.data), size);

  const usesPalette = channels === 1 && depth <= 8;
  const palette = usesPalette ? storePalette(core, paletteOf(png)) : 0;
  const work = core.allocate(3 * (png.width * 8 + 32));
  core.kernels.setPngFormat(channels, depth, palette, colourKeyOf(png));
  for (const { x, y, dx, dy, width, height, size } of passes) {
    if (size <= 0) continue;
    const status = core.kernels.decodePngPass(
      lines,
      width,
      height,
      target + (y * png.width + x) * 4,
      dx * 4,
      dy * png.width * 4,
      work,
    );
    if (status !== Status.Ok) {
      throw malformed("A row of the IDAT data has an unknown filter");
    }
    lines += size;
  }
}

function joinData(core: Core, pieces: Uint8Array[]): Block {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const address = core.allocate(length);
  let at = address;
  for (const piece of pieces) {
    core.bytes.set(piece, at);
    at += piece.length;
  }
  return { address, length };
}

/** The samples of the one transparent colour, 16 bits each. Only `depth` of them count. */
function colourKeyOf({ colourType, depth, transparency }: PngChunks): bigint {
  if (colourType === ColourType.Indexed || !transparency) return NO_KEY;
  const mask = (1 << depth) - 1;
  return transparency.reduce(
    (key, byte, at) =>
      key << 8n | BigInt(byte & (at % 2 === 0 ? mask >> 8 : mask)),
    0n,
  );
}

function paletteOf(png: PngChunks): Palette {
  const palette = new Uint32Array(PALETTE_SIZE);
  const { palette: rgb = [], transparency: alphas = [] } = png;
  const levels = 1 << png.depth;
  const key = Number(colourKeyOf(png));
  for (let index = 0; index < levels; index++) {
    if (png.colourType === ColourType.Gray) {
      const gray = index * 255 / (levels - 1);
      palette[index] = opaque(gray, gray, gray) &
        (index === key ? COLOUR_BITS : -1);
      continue;
    }
    // An index past the palette is opaque black, as in libpng.
    const at = index * 3;
    const colour = at < rgb.length
      ? opaque(rgb[at], rgb[at + 1], rgb[at + 2])
      : 0;
    const alpha = index < alphas.length ? alphas[index] : 0xff;
    palette[index] = colour & COLOUR_BITS | alpha << 24;
  }
  return palette;
}
