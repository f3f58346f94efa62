// Truevision TGA. Only the subset that the engine reads rightly is imported;
// `normalizeTga` brings other files into it.
import type { Core } from "../../core/core.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import { FIXABLE_TGA_HINT, imageError } from "../rule_ids.ts";
import { requireDecoded, requireEnough, type Runs } from "../runs.ts";
import { type ImageSource, type Sheet, still } from "../sheet.ts";

export enum TgaKind {
  Indexed = 1,
  TrueColour = 2,
  Gray = 3,
}

export interface TgaHeader {
  idLength: number;
  colourMap?: { first: number; length: number; depth: number };
  /** A `TgaKind`, plus 8 if the pixels are run-length coded. */
  type: number;
  width: number;
  height: number;
  depth: number;
  alphaBits: number;
  startsRight: boolean;
  startsAtTop: boolean;
}

export const RUNS_BIT = 8;
export const COLOUR_DEPTHS = [15, 16, 24, 32];
const DEPTHS: Record<number, number[]> = {
  [TgaKind.Indexed]: [8, 16],
  [TgaKind.TrueColour]: COLOUR_DEPTHS,
  [TgaKind.Gray]: [8, 16],
};
/** What files that were only renamed start with. */
const OTHER_FORMATS = {
  PNG: "\x89PNG",
  JPEG: "\xff\xd8\xff",
  GIF: "GIF8",
  BMP: "BM",
};
/** No packet is denser: 128 pixels in 2 bytes. */
const BEST_PIXELS_PER_BYTE = 64;
const ENGINE_LONGEST_SIDE = 0x7fff;

export function importTga(source: ImageSource): Sheet {
  const reader = new ByteReader(source.bytes);
  const header = readTgaHeader(reader), { width, height } = header;
  if (!isKnownKind(header)) throw notTga(source.bytes, header);
  const departures = departuresOf(header);
  if (departures.length > 0) {
    throw imageError(
      "tga-subset",
      `The engine cannot read a TGA with ${departures.join(" and ")}`,
      FIXABLE_TGA_HINT,
    );
  }
  if (Math.max(width, height) > ENGINE_LONGEST_SIDE) {
    source.misread(`The engine refuses a TGA side over ${ENGINE_LONGEST_SIDE}`);
  }
  return still({ width, height, paint: tgaPainter(reader, header) });
}

/** Whether the format has pixels of this type and depth. */
export function isKnownKind({ type, depth }: TgaHeader): boolean {
  return DEPTHS[type & ~RUNS_BIT]?.includes(depth) ?? false;
}

function notTga(bytes: Uint8Array, { type, depth }: TgaHeader): Error {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const [format] = Object.entries(OTHER_FORMATS)
    .find(([, signature]) => start.startsWith(signature)) ?? [];
  return imageError(
    "tga-subset",
    format
      ? `The file is a ${format}, not a TGA`
      : `The engine cannot read a TGA with image type ${type} and ${depth} bits a pixel`,
    format === "PNG"
      ? "Give it the extension .png"
      : "Save it as a PNG, or as a TGA of 24 or 32 bits a pixel",
  );
}

export function readTgaHeader(reader: ByteReader): TgaHeader {
  const idLength = reader.u8(), hasMap = reader.u8() !== 0, type = reader.u8();
  const map = { first: reader.u16(), length: reader.u16(), depth: reader.u8() };
  reader.skip(4); // The place on a screen.
  const width = reader.u16(), height = reader.u16();
  const depth = reader.u8(), descriptor = reader.u8();
  return {
    idLength,
    colourMap: hasMap ? map : undefined,
    type,
    width,
    height,
    depth,
    alphaBits: descriptor & 0x0f,
    startsRight: (descriptor & 0x10) !== 0,
    startsAtTop: (descriptor & 0x20) !== 0,
  };
}

/** In words, what keeps a file out of the subset. */
export function departuresOf(header: TgaHeader): string[] {
  const { idLength, colourMap, type, depth, startsRight, startsAtTop } = header;
  const found = [];
  if (idLength !== 0) found.push("an image id");
  if (colourMap) found.push("a colour map");
  if ((type & ~RUNS_BIT) !== TgaKind.TrueColour) {
    found.push(`image type ${type}`);
  }
  if (depth !== 24 && depth !== 32) found.push(`${depth} bits a pixel`);
  if (startsRight || startsAtTop) {
    found.push("an origin other than bottom left");
  }
  return found;
}

/**
 * Paints the pixels that `reader` is at, as if their origin were bottom left.
 * Those of one or two bytes are looked up in the RGBA words at `table`.
 */
export function tgaPainter(
  reader: ByteReader,
  { width, height, depth, type }: TgaHeader,
): (core: Core, target: number, table?: number) => void {
  const hasRuns = (type & RUNS_BIT) !== 0, step = Math.ceil(depth / 8);
  const { offset } = reader;
  const data = reader.take(hasRuns ? reader.remaining : width * height * step);
  const runs: Runs = { width, height, data, offset };
  requireEnough(runs, BEST_PIXELS_PER_BYTE);
  return (core, target, table = 0) => {
    const status = core.kernels.decodeTga(
      core.store(data),
      data.length,
      width,
      height,
      step,
      hasRuns,
      table,
      target,
    );
    requireDecoded(runs, status);
  };
}
