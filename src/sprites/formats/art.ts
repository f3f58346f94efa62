// Arcanum's ART: a header, palettes, a record for each frame of each rotation,
// then the pixels of all of them in that order.
import { malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import {
  COLOUR_BITS,
  type Palette,
  readBgrPalette,
  storePalette,
} from "../palette.ts";
import { requireDecoded, requireEnough, type Runs } from "../runs.ts";
import {
  type Frame,
  type ImageSource,
  nextOf,
  readCount,
  type Sheet,
  shownFacings,
} from "../sheet.ts";
import { durationOf } from "../timing.ts";

const PALETTE_MARKERS = 12, FRAME_COUNT = 32, HEADER_BYTES = 132;
const RECORD_BYTES = 28;
const HAS_ONE_ROTATION = 1;
/** No run is denser: 127 pixels in 2 bytes. */
const BEST_PIXELS_PER_BYTE = 64;

interface ArtOptions {
  palette: number;
  /** Whether a pixel is as opaque as its brightest channel. */
  glows: boolean;
  flipsColumns: boolean;
  flipsRows: boolean;
  from: number;
  to: number;
}

interface ArtFrame extends Runs {
  hotX: number;
  hotY: number;
}

export function importArt(source: ImageSource): Sheet {
  const options = parseOptions(source.options);
  const reader = new ByteReader(source.bytes);
  const rotations = reader.u32() & HAS_ONE_ROTATION ? 1 : 8;
  const fps = reader.i32();
  if (fps < 0) throw malformed(`The frame rate at offset 4 is ${fps}`);
  const frameCount = readCount(reader.seek(FRAME_COUNT), "frame");
  const palette = readPalette(reader, options);
  const frames = readFrames(reader, rotations * frameCount);
  source.misread(
    "The engine takes an ART's pixels from the wrong place, and fails or bakes noise",
  );

  const from = Math.min(options.from, frameCount - 1);
  const to = Math.min(options.to, frameCount - 1);
  const length = Math.abs(to - from) + 1, step = Math.sign(to - from);
  const shown = rotations === 1
    ? [0]
    : shownFacings(source).map((facing) => (facing + 1) % 8);
  return {
    durationMs: durationOf(length, fps),
    directions: shown.map((rotation) => ({
      offsetX: 0,
      offsetY: 0,
      frames: Array.from({ length }, (_, index) => {
        const frame = frames[rotation * frameCount + from + index * step];
        return toFrame(frame, palette, options);
      }),
    })),
  };
}

/** As the engine does, passes over what is no option. */
function parseOptions(text: string): ArtOptions {
  const options = {
    palette: 0,
    glows: /t/i.test(text),
    flipsColumns: /h/i.test(text),
    flipsRows: /v/i.test(text),
    from: 0,
    to: Infinity,
  };
  for (const [word, from, to] of text.matchAll(/f(\d+)(?:-(\d*))?|[0-3]/gi)) {
    if (from === undefined) options.palette = Number(word);
    else {
      options.from = Number(from);
      options.to = to === "" ? Infinity : Number(to ?? from);
    }
  }
  return options;
}

/** Gives the one chosen, and leaves `reader` after the last. */
function readPalette(reader: ByteReader, options: ArtOptions): Palette {
  reader.seek(PALETTE_MARKERS);
  const markers = Array.from({ length: 4 }, () => reader.u32());
  reader.skip(HEADER_BYTES - reader.offset);
  const palettes = markers.filter(Boolean).map(() => readBgrPalette(reader));
  if (palettes.length === 0) {
    throw malformed(`The header marks no palette at offset ${PALETTE_MARKERS}`);
  }
  const palette = palettes[options.palette] ?? palettes[0];
  return (options.glows ? palette.map(glowing) : palette).fill(0, 0, 1);
}

function glowing(colour: number): number {
  const alpha = Math.max(...[0, 8, 16].map((shift) => colour >> shift & 0xff));
  return colour & COLOUR_BITS | alpha << 24;
}

function readFrames(reader: ByteReader, count: number): ArtFrame[] {
  const records = new ByteReader(reader.take(count * RECORD_BYTES));
  return Array.from({ length: count }, (_, index) => {
    const width = records.seek(index * RECORD_BYTES).i32();
    const height = records.i32(), { offset } = reader;
    const data = reader.take(records.u32());
    const hotX = records.i32(), hotY = records.i32();
    const frame = { width, height, data, offset, hotX, hotY };
    requireEnough(frame, BEST_PIXELS_PER_BYTE);
    return frame;
  });
}

function toFrame(
  frame: ArtFrame,
  palette: Palette,
  { flipsColumns, flipsRows }: ArtOptions,
): Frame {
  const { width, height, data } = frame, count = width * height;
  const { nextX, nextY } = nextOf(frame, frame.hotX, frame.hotY);
  return {
    width,
    height,
    nextX: flipsColumns ? 0 - nextX : nextX,
    nextY: flipsRows ? 0 - nextY : nextY,
    paint(core, target) {
      const { kernels } = core, stored = core.store(data);
      const indices = data.length === count ? stored : core.allocate(count);
      if (indices !== stored) {
        const { length } = data;
        const status = kernels.unpackArtRuns(stored, length, indices, count);
        requireDecoded(frame, status);
      }
      const colours = storePalette(core, palette);
      kernels.expandPalette(indices, count, colours, target);
      if (flipsColumns) kernels.flipColumns(target, width, height);
      if (flipsRows) kernels.flipRows(target, width, height);
    },
  };
}
