// Fallout Tactics' SPR: named sequences, each a list of an animation's frames.
import { InputError } from "../../diagnostics/input_error.ts";
import { hintAmong } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/wording.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import {
  FRAME_MS,
  type ImageSource,
  readCount,
  type Sheet,
  shownFacings,
} from "../sheet.ts";
import { LAYERS, readSprImages, type Tint } from "./spr_images.ts";
import { skipToTag } from "./zar.ts";

/** Pixels for each unit of the bounding box, and the slant of the game's grid. */
const BOX_UNIT = 6.7, GRID_ANGLE = 63.5 * Math.PI / 180;
/** Negative entries of a sequence are events. This one has three arguments. */
const SPECIAL_KEY_EVENT = -43;
const RECTANGLE_BYTES = 16;
const TINT = /\[\s*([-+]?\d+)[\s,]+([-+]?\d+)[\s,]+([-+]?\d+)[\s,]+([-+]?\d+)/g;
const decoder = new TextDecoder();

export function importSpr(source: ImageSource): Sheet {
  const { options } = source, nameStart = options.lastIndexOf("]") + 1;
  const reader = new ByteReader(source.bytes);
  const origin = readOrigin(reader);
  const sequence = findSequence(reader, options.slice(nameStart));
  const animation = readAnimation(reader, sequence.animation);
  const { frameCount, rotations, rectangles } = animation;
  const tints = parseTints(options.slice(0, nameStart));
  const images = readSprImages(reader.seek(animation.imagesOffset), {
    frameCount,
    rotations,
    tints,
  });

  const numbers = sequence.numbers.filter((number) => number < frameCount);
  if (numbers.length === 0) numbers.push(0);
  if (images.isPacked && images.isLast) {
    source.misread("The engine refuses compressed images that end an SPR");
  } else if (!images.isPacked && numbers.some((number) => number > 0)) {
    source.misread(
      "The engine mixes up the layers of an uncompressed SPR after its first frame",
    );
  }

  const directions = shownRotations(source, rotations).map((rotation) => {
    const firstUses = new Map<number, number>();
    const frames = numbers.map((number, index) => {
      const sharedWith = firstUses.get(number);
      if (sharedWith !== undefined) return { sharedWith };
      firstUses.set(number, index);
      const picture = images.picture(number, rotation);
      rectangles.seek((number * rotations + rotation) * RECTANGLE_BYTES);
      const nextX = rectangles.i32() - origin.x + (picture.width >> 1);
      const nextY = rectangles.i32() - origin.y + picture.height;
      return { ...picture, nextX, nextY };
    });
    return { offsetX: 0, offsetY: 0, frames };
  });
  return { durationMs: FRAME_MS * numbers.length, directions };
}

/** Reads the header; returns the middle of the bounding box's floor. */
function readOrigin(reader: ByteReader): { x: number; y: number } {
  reader.expect("<sprite>\0", "SPR");
  reader.skip(2); // The version.
  const [left, , right] = Array.from(reader.take(3), (side) => side * BOX_UNIT);
  const x = reader.i32(), y = reader.i32();
  reader.skip(3);
  return {
    x: x - Math.round((right - left) * Math.sin(GRID_ANGLE) / 2),
    y: y - Math.round((left + right) * Math.cos(GRID_ANGLE) / 2),
  };
}

/** The sequence of this name in any letter case, or the first for no name. */
function findSequence(reader: ByteReader, wanted: string) {
  const names = [];
  for (let left = readCount(reader, "sequence"); left > 0; left--) {
    const length = reader.u32();
    const entries = new ByteReader(reader.take(length * 2));
    reader.skip(length * 4);
    const name = decoder.decode(reader.take(reader.u32()));
    const animation = reader.u16();
    if (wanted === "" || name.toLowerCase() === wanted.toLowerCase()) {
      return { animation, numbers: readFrameNumbers(entries) };
    }
    names.push(name);
  }
  const message = `The SPR has no sequence ${quote(wanted)}`;
  throw new InputError(message, undefined, hintAmong(wanted, names));
}

function readFrameNumbers(entries: ByteReader): number[] {
  const numbers = [];
  while (entries.remaining > 0) {
    const entry = entries.i16();
    if (entry >= 0) numbers.push(entry);
    if (entry === SPECIAL_KEY_EVENT) {
      entries.skip(Math.min(3 * 2, entries.remaining));
    }
  }
  return numbers;
}

function readAnimation(reader: ByteReader, index: number) {
  for (let left = index; left >= 0; left--) skipToTag(reader, "spranim");
  const imagesOffset = reader.u32();
  reader.skip(reader.u32()); // The name.
  const frameCount = readCount(reader, "frame");
  const rotations = readCount(reader, "direction");
  const size = frameCount * rotations * RECTANGLE_BYTES;
  const rectangles = new ByteReader(reader.take(size));
  return { imagesOffset, frameCount, rotations, rectangles };
}

/** For each layer, the last `[layer,r,g,b]` that names it, or names no layer. */
function parseTints(text: string): Tint[] {
  const tints: Tint[] = LAYERS.map(() => [0, 0, 0]);
  for (const match of text.matchAll(TINT)) {
    const [layer, red, green, blue] = match.slice(1).map(Number);
    if (LAYERS.includes(layer)) tints[layer] = [red, green, blue];
    else tints.fill([red, green, blue]);
  }
  return tints;
}

function shownRotations(source: ImageSource, rotations: number): number[] {
  if (rotations === 1) return [0];
  // The engine scales in whole hundredths, which decides between neighbours.
  const hundredths = Math.floor(rotations * 100 / 8);
  return shownFacings(source)
    .map((facing) => Math.floor((facing + 2) % 8 * hundredths / 100));
}
