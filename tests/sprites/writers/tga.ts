import { type Field, join, packetsOf, u16, zeros } from "./fields.ts";

export interface TgaImage {
  width: number;
  height: number;
  /** 1 to 3, plus 8 for runs. */
  type: number;
  depth: number;
  descriptor?: number;
  id?: string;
  colourMap?: { first: number; depth: number; entries: Field[] };
  /** For each pixel in the file's order, which of `samples` it is. */
  indices: Uint8Array;
  samples: number[][];
}

export function writeTga(image: TgaImage): Uint8Array {
  const { type, id = "", colourMap: map, indices, samples } = image;
  const data: number[] = [];
  for (const { isRepeat, values } of packetsOf(indices, 128)) {
    const hasRuns = type > 8;
    if (hasRuns) data.push((isRepeat ? 0x80 : 0) | values.length - 1);
    for (const value of hasRuns && isRepeat ? [values[0]] : values) {
      data.push(...samples[value]);
    }
  }
  return join(
    [id.length, map ? 1 : 0, type],
    map ? join(u16(map.first, map.entries.length), [map.depth]) : zeros(5),
    u16(0, 0, image.width, image.height),
    [image.depth, image.descriptor ?? 0],
    id,
    map?.entries ?? "",
    data,
  );
}
