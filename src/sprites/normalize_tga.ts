// Any TGA (Truevision's specification, version 2.0) into the engine's subset.
import { bytesOf, type Core, withScratch } from "../core/core.ts";
import { malformed } from "../diagnostics/input_error.ts";
import { ByteReader } from "../syntax/byte_reader.ts";
import { containerSize } from "./container.ts";
import {
  COLOUR_DEPTHS,
  departuresOf,
  isKnownKind,
  readTgaHeader,
  RUNS_BIT,
  type TgaHeader,
  TgaKind,
  tgaPainter,
} from "./formats/tga.ts";
import { COLOUR_BITS, fromBgr, opaque } from "./palette.ts";
import { still } from "./sheet.ts";

const HEADER_BYTES = 18;
const FOOTER_BYTES = 26, FOOTER_SIGNATURE = "TRUEVISION-XFILE.\0";
/** In the extension area, of the byte that tells what the spare bits mean. */
const ALPHA_TYPE_OFFSET = 494;

/** The RGBA word of a pixel's value; `undefined` if the colour map lacks it. */
type Colours = (value: number) => number | undefined;

/**
 * Rewrites a TGA with the same pixels in the subset that the engine reads: 24 or
 * 32 bits a pixel, no id or colour map, origin at the bottom left. A file that is
 * in the subset already is given back as it is.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const header = [0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 8, 0];
 * const gray = Uint8Array.of(...header, 200);
 * assert.deepEqual([...normalizeTga(gray).subarray(18)], [200, 200, 200]);
 * ```
 *
 * @throws {InputError} If the bytes are no whole TGA.
 */
export function normalizeTga(bytes: Uint8Array): Uint8Array {
  const reader = new ByteReader(bytes);
  const header = readTgaHeader(reader);
  if (departuresOf(header).length === 0) return bytes;
  const { width, height, type, depth } = header;
  if (!isKnownKind(header)) {
    throw malformed(`TGA has no image type ${type} of ${depth} bits a pixel`);
  }
  reader.skip(header.idLength);
  const { colours, colourDepth } = readColours(reader, header);
  const paint = tgaPainter(reader, header);
  containerSize(still({ width, height, paint }));

  return withScratch((core) => {
    const size = width * height * 4, pixels = core.allocate(size);
    const paintWith = (colours: Colours) =>
      paint(core, pixels, depth > 16 ? 0 : storeTable(core, depth, colours));
    const isUsed = (test: (colour?: number) => boolean) => {
      paintWith((value) => test(colours(value)) ? -1 : 0);
      return core.kernels.countByte(pixels, pixels + size, 0xff) > 0;
    };
    if (header.colourMap && depth <= 16 && isUsed((c) => c === undefined)) {
      throw malformed("A pixel uses a colour that the colour map lacks");
    }
    // Some writers declare the spare bit of 16 and set it in every pixel.
    const hasAlpha = !disclaimsAlpha(bytes) &&
      (colourDepth === 32 ||
        colourDepth === 16 && header.alphaBits > 0 &&
          isUsed((colour = 0) => colour >>> 24 !== 0));

    paintWith(colours);
    if (header.startsRight) core.kernels.flipColumns(pixels, width, height);
    if (header.startsAtTop) core.kernels.flipRows(pixels, width, height);
    return writeTga(core, pixels, { width, height, hasAlpha });
  });
}

/** Moves past the colour map. `colourDepth` is 32 if alpha has a whole byte. */
function readColours(
  reader: ByteReader,
  { colourMap, type, depth }: TgaHeader,
): { colours: Colours; colourDepth: number } {
  const { first = 0, length = 0, depth: mapDepth = 0 } = colourMap ?? {};
  const step = Math.ceil(mapDepth / 8), entries = reader.take(length * step);
  const kind = type & ~RUNS_BIT;
  if (kind === TgaKind.TrueColour) {
    return { colours: fromFiveBits, colourDepth: depth };
  }
  if (kind === TgaKind.Gray) {
    const colours = (value: number) =>
      opaque(value, value, value) & COLOUR_BITS | value >> 8 << 24;
    return { colours, colourDepth: depth === 16 ? 32 : 24 };
  }
  if (!COLOUR_DEPTHS.includes(mapDepth)) {
    throw malformed("The image is indexed and has no usable colour map");
  }
  const colours = (index: number) => {
    const at = (index - first) * step;
    if (at < 0 || at >= entries.length) return undefined;
    const entry = entries.subarray(at, at + step)
      .reduceRight((word, byte) => word << 8 | byte, 0);
    if (step === 2) return fromFiveBits(entry);
    return fromBgr(entry) & COLOUR_BITS | entry & ~COLOUR_BITS;
  };
  return { colours, colourDepth: mapDepth };
}

/** TGA leaves the spare bit open. As in Pillow, a set one means transparent. */
function fromFiveBits(value: number): number {
  const channel = (shift: number) => (value >> shift & 31) * 255 / 31;
  const colour = opaque(channel(10), channel(5), channel(0));
  return value & 0x8000 ? colour & COLOUR_BITS : colour;
}

function storeTable(core: Core, depth: number, colours: Colours): number {
  const table = new Uint32Array(depth === 8 ? 1 << 8 : 1 << 16);
  return core.store(bytesOf(table.map((_, value) => colours(value) ?? 0)));
}

/** Whether an extension area says that the file holds no alpha. */
function disclaimsAlpha(bytes: Uint8Array): boolean {
  const ending = bytes.subarray(-FOOTER_SIGNATURE.length);
  if (String.fromCharCode(...ending) !== FOOTER_SIGNATURE) return false;
  const area = new ByteReader(bytes.subarray(-FOOTER_BYTES)).u32();
  return area !== 0 && bytes[area + ALPHA_TYPE_OFFSET] === 0;
}

function writeTga(
  core: Core,
  pixels: number,
  image: { width: number; height: number; hasAlpha: boolean },
): Uint8Array {
  const { width, height, hasAlpha } = image, step = hasAlpha ? 4 : 3;
  const size = HEADER_BYTES + width * height * step;
  const file = core.allocate(size);
  core.bytes.fill(0, file, file + HEADER_BYTES);
  core.bytes[file + 2] = TgaKind.TrueColour;
  core.view.setUint16(file + 12, width, true);
  core.view.setUint16(file + 14, height, true);
  core.bytes.set([step * 8, hasAlpha ? 8 : 0], file + 16);
  core.kernels.encodeTga(pixels, width, height, step, file + HEADER_BYTES);
  return core.bytes.slice(file, file + size);
}
