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
  let shared = "", xs = "", ys = "", widths = "", heights = "";
  let nextXs = "", nextYs = "";
  for (const { offsetX, offsetY, frames } of directions) {
    for (let frame of frames) {
      shared += ` ${isShared(frame) ? frame.sharedWith : -1}`;
      while (isShared(frame)) frame = frames[frame.sharedWith];
      xs += ` ${offsetX}`;
      ys += ` ${offsetY}`;
      widths += ` ${frame.width}`;
      heights += ` ${frame.height}`;
      nextXs += ` ${frame.nextX}`;
      nextYs += ` ${frame.nextY}`;
    }
  }
  return `[${bakedPathOf(path)}]
SourcePath = ${path}
InfoVersion = 1
FrameCount = ${directions[0].frames.length}
DurationMs = ${durationMs}
DirectionCount = ${directions.length}
SharedFrameIndices =${shared}
OffsetsX =${xs}
OffsetsY =${ys}
Widths =${widths}
Heights =${heights}
NextOffsetsX =${nextXs}
NextOffsetsY =${nextYs}

`;
}

/** The whole file, from each sprite's baked path and section. */
export function writeIndex(sections: [string, string][]): Uint8Array {
  const sorted = sections.toSorted((a, b) => compareText(a[0], b[0]));
  return new TextEncoder().encode(sorted.map((section) => section[1]).join(""));
}
