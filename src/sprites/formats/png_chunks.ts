// The chunks of a PNG that decide its pixels (PNG specification, 5 and 11).
import { withScratch } from "../../core/core.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";

export enum ColourType {
  Gray = 0,
  Rgb = 2,
  Indexed = 3,
  GrayAlpha = 4,
  Rgba = 6,
}

export interface PngChunks {
  width: number;
  height: number;
  depth: number;
  colourType: ColourType;
  channels: number;
  isInterlaced: boolean;
  palette?: Uint8Array;
  transparency?: Uint8Array;
  /** The pieces of the zlib stream. */
  data: Uint8Array[];
}

const SIGNATURE = "\x89PNG\r\n\x1a\n";
const FORMATS: Record<number, { channels: number; depths: number[] }> = {
  [ColourType.Gray]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [ColourType.Rgb]: { channels: 3, depths: [8, 16] },
  [ColourType.Indexed]: { channels: 1, depths: [1, 2, 4, 8] },
  [ColourType.GrayAlpha]: { channels: 2, depths: [8, 16] },
  [ColourType.Rgba]: { channels: 4, depths: [8, 16] },
};

/** Reads up to `IEND`, and verifies the checksum of each chunk that it keeps. */
export function readPngChunks(bytes: Uint8Array): PngChunks {
  const reader = new ByteReader(bytes, "big");
  reader.expect(SIGNATURE, "PNG");
  return withScratch((core) => {
    const file = core.store(bytes);
    let png: PngChunks | undefined;
    while (true) {
      const start = reader.offset, length = reader.u32(), at = reader.skip(4);
      const type = String.fromCharCode(
        bytes[at],
        bytes[at + 1],
        bytes[at + 2],
        bytes[at + 3],
      );
      const body = reader.take(length), crc = reader.u32();
      const isCritical = type[0] < "a";
      if (!isCritical && type !== "tRNS") continue;
      const fail = (fault: string) =>
        malformed(`Chunk ${JSON.stringify(type)} at offset ${start} ${fault}`);
      if (core.kernels.crc32(file + at, length + 4) >>> 0 !== crc) {
        throw fail("fails its CRC-32 checksum");
      }
      if (png === undefined) {
        if (type !== "IHDR" || length !== 13) throw fail("is not the header");
        png = readHeader(new ByteReader(body, "big"));
      } else if (type === "IDAT") png.data.push(body);
      else if (type === "PLTE") png.palette = body;
      else if (type === "tRNS") {
        if (takesTransparency(png, length)) png.transparency ??= body;
      } else if (type !== "IEND") throw fail("is critical and unknown");
      else if (png.data.length === 0) throw fail("comes before any IDAT");
      else return png;
    }
  });
}

/** The engine's libpng skips a `tRNS` that is out of place or of the wrong length. */
function takesTransparency(png: PngChunks, length: number): boolean {
  const { colourType, channels, palette = [], data } = png;
  if (data.length > 0) return false;
  if (colourType === ColourType.Indexed) {
    return length > 0 && length * 3 <= palette.length;
  }
  const isKeyed = colourType === ColourType.Gray ||
    colourType === ColourType.Rgb;
  return isKeyed && length === channels * 2;
}

function readHeader(reader: ByteReader): PngChunks {
  const width = reader.u32(), height = reader.u32();
  const depth = reader.u8(), colourType = reader.u8();
  const methods = reader.u16(), interlace = reader.u8();
  if (width === 0 || height === 0) {
    throw malformed(`The header gives a size of ${width}x${height}`);
  }
  if (!FORMATS[colourType]?.depths.includes(depth)) {
    throw malformed(`PNG has no colour type ${colourType} of depth ${depth}`);
  }
  if (methods !== 0 || interlace > 1) {
    throw malformed("The header names a method that PNG does not have");
  }
  const { channels } = FORMATS[colourType];
  const isInterlaced = interlace === 1;
  return { width, height, depth, colourType, channels, isInterlaced, data: [] };
}
