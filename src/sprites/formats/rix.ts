// ColoRIX, the format of Fallout's loading screens.
import { ByteReader } from "../../syntax/byte_reader.ts";
import { indexedPainter, readVgaPalette } from "../palette.ts";
import { type ImageSource, type Sheet, still } from "../sheet.ts";

const PALETTE_OFFSET = 10;

export function importRix(source: ImageSource): Sheet {
  const reader = new ByteReader(source.bytes);
  reader.expect("RIX3", "RIX");
  const width = reader.u16(), height = reader.u16();
  const palette = readVgaPalette(reader.seek(PALETTE_OFFSET));
  const paint = indexedPainter(reader.take(width * height), palette);
  source.misread("The engine swaps red and blue in RIX files");
  return still({ width, height, paint });
}
