// The Infinity Engine's BAM: frames, and cycles that list them through a table.
import { Status } from "../../../assembly/protocol/status.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import type { ByteReader } from "../../syntax/byte_reader.ts";
import {
  type Palette,
  PALETTE_SIZE,
  readBgrPalette,
  storePalette,
} from "../palette.ts";
import { requireDecoded, requireEnough } from "../runs.ts";
import {
  type Frame,
  FRAME_MS,
  type ImageSource,
  nextOf,
  oneDirection,
  type Sheet,
} from "../sheet.ts";
import { GREEN, openInfinityFile } from "./infinity.ts";

const CYCLE_BYTES = 4;
/** In a frame's data offset. */
const IS_PLAIN = 2 ** 31;
/** No run is denser: 256 pixels in 2 bytes. */
const BEST_PIXELS_PER_BYTE = 128;

/** What it means for a pixel to use a colour. */
enum Mark {
  Absent = 1,
  LeftOpaque = 2,
  WronglyCleared = 4,
}

interface FrameRecord {
  width: number;
  height: number;
  centreX: number;
  centreY: number;
  offset: number;
  isPlain: boolean;
}

interface Bam {
  reader: ByteReader;
  /** The one index whose runs are coded. */
  runIndex: number;
  palette: Palette;
  /** The `Mark` of each index. */
  marks: Uint8Array;
}

export function importBam(source: ImageSource): Sheet {
  const reader = openInfinityFile(source, "BAM");
  const frameCount = reader.u16(), cycleCount = reader.u8();
  const runIndex = reader.u8(), recordsOffset = reader.u32();
  const paletteOffset = reader.u32(), tableOffset = reader.u32();
  if (cycleCount === 0) throw malformed("The cycle count at offset 10 is 0");
  reader.seek(recordsOffset);
  const records = Array.from({ length: frameCount }, () => readRecord(reader));

  const [, cycle = 0, only] = /^(\d+)(?:-(\d+))?/.exec(source.options) ?? [];
  reader.skip(Number(cycle) < cycleCount ? Number(cycle) * CYCLE_BYTES : 0);
  const length = reader.u16(), first = reader.u16();
  let shown = Array.from({ length }, (_, step) => {
    const at = tableOffset + (first + step) * 2, number = reader.seek(at).u16();
    if (number < frameCount) return records[number];
    throw malformed(
      `The table at offset ${at} names frame ${number}, of ${frameCount}`,
    );
  });
  if (only && length > 0) shown = [shown[Number(only)] ?? shown[0]];

  const sections = records.filter(({ width, height }) => width * height > 0)
    .map(({ offset }) => offset).concat(recordsOffset, tableOffset);
  const colours = readPalette(source, reader.seek(paletteOffset), sections);
  const bam = { reader, runIndex, ...colours };
  return oneDirection(shown.map((at) => toFrame(source, bam, at)), FRAME_MS);
}

function readRecord(reader: ByteReader): FrameRecord {
  const width = reader.u16(), height = reader.u16();
  const centreX = reader.i16(), centreY = reader.i16(), data = reader.u32();
  const offset = data % IS_PLAIN, isPlain = data >= IS_PLAIN;
  return { width, height, centreX, centreY, offset, isPlain };
}

/** The palette stops short at any of the `sections` that starts inside it. */
function readPalette(
  source: ImageSource,
  reader: ByteReader,
  sections: number[],
): Pick<Bam, "palette" | "marks"> {
  const size = sections.map((start) => start - reader.offset)
    .reduce((a, b) => b > 0 ? Math.min(a, b) : a, PALETTE_SIZE * 4);
  if (reader.remaining < PALETTE_SIZE * 4) {
    source.misread("The engine refuses a BAM this small with a short palette");
  }
  const palette = readBgrPalette(reader, size >> 2);
  const clear = Math.max(0, palette.indexOf(GREEN));
  const marks = new Uint8Array(PALETTE_SIZE);
  palette.forEach((colour, index) => {
    const engineClears = (colour & 0xff) === 0xff;
    if (colour === 0) marks[index] = Mark.Absent;
    else if (index === clear && !engineClears) marks[index] = Mark.LeftOpaque;
    else if (index !== clear && engineClears) {
      marks[index] = Mark.WronglyCleared;
    }
  });
  palette[clear] = 0;
  return { palette, marks };
}

function toFrame(source: ImageSource, bam: Bam, record: FrameRecord): Frame {
  const { width, height, centreX, centreY, offset, isPlain } = record;
  const { reader, runIndex, palette, marks } = bam, count = width * height;
  // Runs have no stated length; at worst each pixel takes two bytes.
  const data = count === 0 ? new Uint8Array() : reader.seek(offset)
    .take(isPlain ? count : Math.min(count * 2, reader.remaining));
  const runs = { width, height, data, offset };
  requireEnough(runs, BEST_PIXELS_PER_BYTE);
  if (centreX < 0 || centreY < 0) {
    source.misread("The engine refuses a BAM frame with a negative centre");
  }
  return {
    width,
    height,
    ...nextOf(record, centreX, centreY),
    paint(core, target) {
      const { kernels } = core, stored = core.store(data);
      const indices = isPlain ? stored : core.allocate(count);
      if (!isPlain) {
        requireDecoded(
          runs,
          kernels.unpackBamRuns(stored, data.length, runIndex, indices, count),
        );
      }
      const used = kernels.marksUsed(indices, count, core.store(marks));
      if (used & Mark.Absent) requireDecoded(runs, Status.BadIndex);
      if (used & Mark.LeftOpaque) {
        source.misread("The engine leaves a BAM's transparent colour opaque");
      } else if (used & Mark.WronglyCleared) {
        source.misread("The engine clears the BAM colours whose red is 255");
      }
      const colours = storePalette(core, palette);
      kernels.expandPalette(indices, count, colours, target);
    },
  };
}
