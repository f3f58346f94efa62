// Fallout's FRM, and its FR0 to FR5, which hold one direction each.
import { withScratch } from "../../core/core.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import { withoutExtension } from "../../syntax/paths.ts";
import {
  COLOUR_CYCLES,
  cycledPalette,
  FALLOUT_PALETTE,
} from "../fallout_palette.ts";
import {
  indexedPainter,
  type Palette,
  PALETTE_SIZE,
  readVgaPalette,
} from "../palette.ts";
import { restating } from "../restating.ts";
import type { Frame, ImageSource, Sheet } from "../sheet.ts";
import { durationOf } from "../timing.ts";

const FPS = 4, FRAME_COUNT = 8, OFFSETS_X = 10, OFFSETS_Y = 22, STARTS = 34;
const HEADER_BYTES = 62;
const SLOTS = [0, 1, 2, 3, 4, 5];
/** The slot that each of a square map's eight directions shows. */
const SQUARE_SLOTS = [0, 1, 2, 2, 3, 4, 5, 5];
/** The lowest index that `highIndicesUsed` tells of. */
const HIGH_INDEX = 224;

interface IndexedFrame extends Omit<Frame, "paint"> {
  indices: Uint8Array;
}

export function importFrm(source: ImageSource): Sheet {
  const reader = new ByteReader(source.bytes, "big");
  const hasSlot = (slot: number) => reader.seek(STARTS + slot * 4).u32() !== 0;
  if (!hasSlot(1)) return assemble(source, [reader]);
  const empty = SLOTS.find((slot) => slot > 0 && !hasSlot(slot));
  if (empty) {
    throw malformed(
      `Direction ${empty} has no data: offset ${STARTS + empty * 4} holds 0`,
    );
  }
  return assemble(source, SLOTS.map(() => reader));
}

export function importFr0(source: ImageSource): Sheet {
  const readers = [new ByteReader(source.bytes, "big")];
  for (const slot of SLOTS.slice(1)) {
    const path = source.path.slice(0, -1) + slot;
    const bytes = source.read(path);
    if (bytes) readers.push(new ByteReader(bytes, "big"));
    else if (slot === 1) break;
    else throw malformed(`Direction ${slot} is missing: there is no ${path}`);
  }
  return assemble(source, readers);
}

/** @param readers The file that holds each direction. */
function assemble(source: ImageSource, readers: ByteReader[]): Sheet {
  const fps = readers[0].seek(FPS).u16();
  const frameCount = readers[0].seek(FRAME_COUNT).u16();
  if (frameCount === 0) {
    throw malformed(`The frame count at offset ${FRAME_COUNT} is 0`);
  }
  const slots = readers.map((reader, slot) => {
    const read = () => readSlot(reader, slot, frameCount);
    return reader === readers[0]
      ? read()
      : restating(`In its .fr${slot}`, read);
  });
  const own = readOwnPalette(source);
  const cycle = frameCount === 1 && !own
    ? findCycle(slots[0].frames[0].indices)
    : undefined;

  const directions = slots.map(({ offsetX, offsetY, frames }, slot) => ({
    offsetX,
    offsetY,
    frames: cycle
      ? Array.from({ length: cycle.steps }, (_, step) => {
        // The very first frame shows the alarm in the palette's own red.
        const isFirst = slot === 0 && step === 0;
        return colour(
          frames[0],
          isFirst ? FALLOUT_PALETTE : cycledPalette(step),
        );
      })
      : frames.map((frame) => colour(frame, own ?? FALLOUT_PALETTE)),
  }));
  const isSquare = directions.length > 1 &&
    source.directionCount > SLOTS.length;
  return {
    durationMs: cycle
      ? cycle.stepMs * cycle.steps
      : durationOf(frameCount, fps),
    directions: isSquare
      ? SQUARE_SLOTS.map((at) => directions[at])
      : directions,
  };
}

function readSlot(reader: ByteReader, slot: number, count: number) {
  const offsetX = reader.seek(OFFSETS_X + slot * 2).i16();
  const offsetY = reader.seek(OFFSETS_Y + slot * 2).i16();
  reader.seek(HEADER_BYTES + reader.seek(STARTS + slot * 4).u32());
  const frames: IndexedFrame[] = [];
  while (frames.length < count) {
    const width = reader.u16(), height = reader.u16();
    reader.skip(4); // The pixel count, which real files get wrong.
    const nextX = reader.i16(), nextY = reader.i16();
    const indices = reader.take(width * height);
    frames.push({ width, height, nextX, nextY, indices });
  }
  return { offsetX, offsetY, frames };
}

function colour(frame: IndexedFrame, palette: Palette): Frame {
  const { width, height, nextX, nextY, indices } = frame;
  return {
    width,
    height,
    nextX,
    nextY,
    paint: indexedPainter(indices, palette),
  };
}

function readOwnPalette(source: ImageSource): Palette | undefined {
  const path = `${withoutExtension(source.path)}.pal`;
  const bytes = source.read(path);
  if (bytes === undefined) return undefined;
  if (bytes.length < PALETTE_SIZE * 3) {
    throw malformed(`Its palette ${path} has ${bytes.length} bytes, not 768`);
  }
  return readVgaPalette(new ByteReader(bytes)).fill(0, 0, 1);
}

/** The shortest animation that takes each colour cycle used through whole turns. */
function findCycle(indices: Uint8Array) {
  const used = withScratch((core) =>
    core.kernels.highIndicesUsed(core.store(indices), indices.length)
  );
  const cycles = COLOUR_CYCLES.filter(({ first, last }) =>
    (used >>> (first - HIGH_INDEX)) & ((2 << (last - first)) - 1)
  );
  if (cycles.length === 0) return undefined;
  let steps = 1;
  while (cycles.some((cycle) => steps % cycle.steps !== 0)) steps++;
  return { steps, stepMs: Math.min(...cycles.map(({ stepMs }) => stepMs)) };
}
