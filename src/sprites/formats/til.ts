// Fallout Tactics' TIL: a map tile, whose frames are ZARs.
import { ByteReader } from "../../syntax/byte_reader.ts";
import {
  type Frame,
  FRAME_MS,
  type ImageSource,
  oneDirection,
  readCount,
  type Sheet,
} from "../sheet.ts";
import { readZarPicture, skipToTag } from "./zar.ts";

/** After each ZAR: its place in the tile, which the engine has no use for. */
const PLACE_BYTES = 8;

export function importTil(source: ImageSource): Sheet {
  const reader = new ByteReader(source.bytes);
  reader.expect("<tile>\0", "TIL");
  skipToTag(reader, "tiledata");
  const count = readCount(reader, "image");
  const frames: Frame[] = [];
  while (frames.length < count) {
    if (frames.length > 0) reader.skip(PLACE_BYTES);
    frames.push({ ...readZarPicture(reader), nextX: 0, nextY: 0 });
  }
  if (count > 1) source.misread("The engine refuses a TIL of several images");
  return oneDirection(frames, FRAME_MS * count);
}
