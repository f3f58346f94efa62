// Writes any PNG, with a chosen filter for each row.
import { crc32, deflateSync } from "node:zlib";
import { bigU32, type Field, join, times } from "./fields.ts";

export interface PngImage {
  width: number;
  height: number;
  colourType: number;
  depth: number;
  isInterlaced?: boolean;
  sample(x: number, y: number, channel: number): number;
  filter(row: number): number;
  palette?: Uint8Array;
  transparency?: Uint8Array;
  /** The most that one IDAT chunk holds. */
  pieceBytes?: number;
}

export const CHANNELS: Record<number, number> = {
  0: 1,
  2: 3,
  3: 1,
  4: 2,
  6: 4,
};
/** The pass of each pixel of an 8x8 tile, as the specification draws it. */
const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646"];
const passAt = (x: number, y: number) => ADAM7[y % 8 === 4 ? 4 : y % 4][x % 8];

export function chunk(type: string, body: Field = []): Uint8Array {
  const typed = join(type, body);
  return join(bigU32(typed.length - 4), typed, bigU32(crc32(typed)));
}

export function pngOfChunks(header: Uint8Array, chunks: Field[]): Uint8Array {
  return join(
    "\x89PNG\r\n\x1a\n",
    chunk("IHDR", header),
    chunks,
    chunk("IEND"),
  );
}

export function writePng(image: PngImage): Uint8Array {
  const { width, height, depth, colourType, isInterlaced } = image;
  const lines: Uint8Array[] = [];
  for (const pass of isInterlaced ? "1234567" : [undefined]) {
    let above: Uint8Array = new Uint8Array();
    for (let y = 0; y < height; y++) {
      const columns = times(width, (x) => x)
        .filter((x) => !pass || passAt(x, y) === pass);
      if (columns.length === 0) continue;
      const row = packRow(image, columns, y);
      lines.push(filterRow(image, row, above, image.filter(lines.length)));
      above = row;
    }
  }
  const data = deflateSync(join(lines)), { pieceBytes = 1 << 16 } = image;
  const format = [depth, colourType, 0, 0, isInterlaced ? 1 : 0];
  return pngOfChunks(join(bigU32(width, height), format), [
    image.palette ? chunk("PLTE", image.palette) : "",
    image.transparency ? chunk("tRNS", image.transparency) : "",
    ...times(Math.ceil(data.length / pieceBytes), (n) => {
      return chunk("IDAT", data.subarray(n * pieceBytes, (n + 1) * pieceBytes));
    }),
  ]);
}

function packRow(image: PngImage, columns: number[], y: number): Uint8Array {
  const { depth } = image, channels = CHANNELS[image.colourType];
  const row = new Uint8Array(Math.ceil(columns.length * channels * depth / 8));
  let bit = 0;
  for (const x of columns) {
    for (let channel = 0; channel < channels; channel++, bit += depth) {
      const sample = image.sample(x, y, channel);
      if (depth === 16) row.set([sample >> 8, sample], bit >> 3);
      else row[bit >> 3] |= sample << (8 - depth - bit % 8);
    }
  }
  return row;
}

function filterRow(
  { colourType, depth }: PngImage,
  row: Uint8Array,
  above: Uint8Array,
  filter: number,
): Uint8Array {
  const step = Math.ceil(CHANNELS[colourType] * depth / 8);
  const residues = row.map((byte, at) => {
    const left = at < step ? 0 : row[at - step], up = above[at] ?? 0;
    if (filter < 4) return byte - [0, left, up, left + up >> 1][filter];
    const corner = at < step ? 0 : above[at - step] ?? 0;
    const off = (value: number) => Math.abs(left + up - corner - value);
    return byte - [left, up, corner].reduce((a, b) => off(b) < off(a) ? b : a);
  });
  return join([filter], residues);
}
