// A pack's `.foinfo`: the size and timing of each sprite, for the server, which
// loads no pixels.
import { compareText } from "../diagnostics/diagnostic.ts";
import { bakedPathOf } from "./importers.ts";
import { isShared, type Sheet } from "./sheet.ts";

export function indexPathOf(pack: string): string {
  return `SpriteInfo/${pack}.foinfo`;
}

/** The section of the sprite whose source has this resource path. */
export function indexSection(path: string, sheet: Sheet): string {
  const { directions, durationMs } = sheet;
  const slots = directions.flatMap((direction) =>
    direction.frames.map((slot) => {
      let frame = slot;
      while (isShared(frame)) frame = direction.frames[frame.sharedWith];
      return {
        direction,
        frame,
        shared: isShared(slot) ? slot.sharedWith : -1,
      };
    })
  );
  const list = (numberOf: (slot: typeof slots[number]) => number) =>
    slots.map(numberOf).join(" ");
  // Joined, it is one string. Added up, it would be a tree of hundreds to keep.
  return [
    `[${bakedPathOf(path)}]`,
    `SourcePath = ${path}`,
    "InfoVersion = 1",
    `FrameCount = ${directions[0].frames.length}`,
    `DurationMs = ${durationMs}`,
    `DirectionCount = ${directions.length}`,
    `SharedFrameIndices = ${list(({ shared }) => shared)}`,
    `OffsetsX = ${list(({ direction }) => direction.offsetX)}`,
    `OffsetsY = ${list(({ direction }) => direction.offsetY)}`,
    `Widths = ${list(({ frame }) => frame.width)}`,
    `Heights = ${list(({ frame }) => frame.height)}`,
    `NextOffsetsX = ${list(({ frame }) => frame.nextX)}`,
    `NextOffsetsY = ${list(({ frame }) => frame.nextY)}`,
    "\n",
  ].join("\n");
}

/** The whole file, from each sprite's baked path and section. */
export function writeIndex(sections: [string, string][]): Uint8Array {
  const sorted = sections.toSorted((a, b) => compareText(a[0], b[0]));
  return new TextEncoder().encode(sorted.map((section) => section[1]).join(""));
}
