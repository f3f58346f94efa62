// One picture in every format, for tests and the benchmark.
import { deflateSync } from "node:zlib";
import {
  bigU16,
  bigU32,
  join,
  packetsOf,
  randomOf,
  stretchesOf,
  times,
  u16,
  u32,
  zeros,
} from "./fields.ts";
import { writePng } from "./png.ts";
import { writeTga } from "./tga.ts";

/** Index 0 is clear. */
export interface Drawing {
  width: number;
  height: number;
  indices: Uint8Array;
}

export interface Sample {
  name: string;
  bytes: Uint8Array;
  /** The other files that it needs. */
  files?: Record<string, Uint8Array>;
  /** Whether index 0 is black, in a format that has no transparency. */
  isOpaque?: boolean;
}

/** RGBA, in the multiples of 4 that every format can hold. */
export const COLOURS = times(256, (n) => {
  return n === 0 ? [0, 0, 0, 0] : [n & 0xfc, n << 6 & 0xff, n * 52 & 0xfc, 255];
});
const VGA = join(COLOURS.map((colour) => colour.slice(0, 3).map((n) => n / 4)));
const BGRA = COLOURS.map(([r, g, b, a]) => [b, g, r, a]);
const KEYED_BGR = join([0, 255, 0, 0], BGRA.slice(1));

/** Clear stretches, flat ones and noise, as sprites have. */
export function drawingOf(width: number, height: number, seed = 1): Drawing {
  const random = randomOf(seed), indices = new Uint8Array(width * height);
  for (let at = 0; at < indices.length;) {
    const kind = random(4), flat = random(256);
    const end = at + 1 + random(kind === 0 ? 300 : 40);
    for (; at < end; at++) indices[at] = [0, flat][kind] ?? random(256);
  }
  return { width, height, indices };
}

export function rgbaOf({ indices }: Drawing, isOpaque = false): Uint8Array {
  return new Uint8Array(indices.length * 4).map((_, at) =>
    isOpaque && at % 4 === 3 ? 255 : COLOURS[indices[at >> 2]][at % 4]
  );
}

/** With a direction for each drawing. */
export function frm(drawings: Drawing[]): Uint8Array {
  const frames = drawings.map(({ width, height, indices }) =>
    join(bigU16(width, height), zeros(8), indices)
  );
  const starts = times(
    6,
    (n) => frames[n] ? join(frames.slice(0, n)).length : 0,
  );
  const header = join(bigU16(0, 4, 10, 0, 1), zeros(24), bigU32(...starts, 0));
  return join(header, frames);
}

/** `rotations[r][f]` is frame f of rotation r. */
export function art(rotations: Drawing[][]): Uint8Array {
  const frames = rotations.flat().map(({ width, height, indices }) => {
    const runs = [...packetsOf(indices, 127)].flatMap(({ isRepeat, values }) =>
      isRepeat ? [values.length, values[0]] : [0x80 | values.length, ...values]
    );
    const data = runs.length < indices.length ? join(runs) : indices;
    return { record: u32(width, height, data.length, 0, 0, 0, 0), data };
  });
  return join(
    u32(rotations.length === 1 ? 1 : 0, 10, 8, 1, 0, 0, 0, 0),
    u32(rotations[0].length),
    zeros(96),
    BGRA,
    frames.map(({ record }) => record),
    frames.map(({ data }) => data),
  );
}

export function zar(drawing: Drawing, palette: number[][] = BGRA): Uint8Array {
  const runs = [...packetsOf(drawing.indices, 63, (value) => value === 0)]
    .flatMap(({ isRepeat, values }) =>
      isRepeat ? [values.length * 4] : [values.length * 4 + 1, ...values]
    );
  return join(
    "<zar>\x004\0",
    u32(drawing.width, drawing.height),
    palette.length > 0 ? join([1], u32(palette.length), palette, [0]) : [0],
    u32(runs.length),
    runs,
  );
}

/** With a sequence for each name, whose animation has a rotation for each drawing. */
export function spr(
  drawings: Drawing[],
  sequences: Record<string, number[]> = { Stand: [0] },
): Uint8Array {
  const head = join(
    "<sprite>\x004\0",
    zeros(14),
    u32(Object.keys(sequences).length),
    Object.entries(sequences).map(([name, list]) =>
      join(
        u32(list.length),
        u16(...list),
        u32(...list, name.length),
        name,
        u16(0),
      )
    ),
    u32(1),
    "<spranim>\x001\0",
  );
  const rectangles = zeros(2 * drawings.length * 16);
  const animation = join(u32(0, 2, drawings.length), rectangles);
  const layers = drawings.map((drawing) =>
    join([1], u32(0, 0), zar(drawing, []), zeros(3))
  );
  return join(
    join(head, u32(head.length + 4 + animation.length), animation),
    join("<spranim_img>\x001\0", u32(256), BGRA, u32(0, 0, 0)),
    // The second frame is empty.
    join(layers, zeros(drawings.length * 4)),
  );
}

function mos({ width, height, indices }: Drawing): Uint8Array {
  const columns = Math.ceil(width / 64), rows = Math.ceil(height / 64);
  const blocks = times(columns * rows, (n) => {
    const left = n % columns * 64, top = Math.floor(n / columns) * 64;
    return join(times(Math.min(64, height - top), (y) => {
      const row = indices.subarray((top + y) * width, (top + y + 1) * width);
      return row.subarray(left, left + 64);
    }));
  });
  let end = 0;
  return join(
    join("MOS V1  ", u16(width, height, columns, rows), u32(64, 24)),
    blocks.map(() => KEYED_BGR),
    blocks.map(({ length }) => u32((end += length) - length)),
    blocks,
  );
}

export function bam({ width, height, indices }: Drawing, length = 1) {
  const data = [...stretchesOf(indices, 256)].flatMap(({ value, length }) =>
    value === 0 ? [0, length - 1] : times(length, () => value)
  );
  return join(
    join("BAM V1  ", u16(1), [1, 0], u32(24, 40, 1064)),
    join(u16(width, height, 0, 0), u32(1064 + length * 2), u16(length, 0)),
    join(KEYED_BGR, zeros(length * 2), data),
  );
}

function packed(format: string, bytes: Uint8Array): Uint8Array {
  return join(`${format}CV1  `, u32(bytes.length), deflateSync(bytes));
}

function png({ width, height, indices }: Drawing): Uint8Array {
  return writePng({
    width,
    height,
    colourType: 6,
    depth: 8,
    sample: (x, y, channel) => COLOURS[indices[y * width + x]][channel],
    filter: (row) => row % 5,
  });
}

function tga({ width, height, indices }: Drawing, type: number): Uint8Array {
  const rows = times(
    height,
    (y) => indices.subarray(y * width, (y + 1) * width),
  );
  const pixels = { indices: join(rows.reverse()), samples: BGRA };
  return writeTga({ width, height, type, depth: 32, ...pixels });
}

/** By format, a file whose first frame is the drawing. */
export const WRITERS: Record<string, (drawing: Drawing) => Sample> = {
  PNG: (d) => ({ name: "x.png", bytes: png(d) }),
  TGA: (d) => ({ name: "x.tga", bytes: tga(d, 2) }),
  "TGA with runs": (d) => ({ name: "x.tga", bytes: tga(d, 10) }),
  FRM: (d) => ({ name: "x.frm", bytes: frm([d]), files: { "x.pal": VGA } }),
  FR0: (d) => {
    const bytes = frm([d]), others = times(5, (n) => [`x.fr${n + 1}`, bytes]);
    const files = { "x.pal": VGA, ...Object.fromEntries(others) };
    return { name: "x.fr0", bytes, files };
  },
  RIX: ({ width, height, indices }) => ({
    name: "x.rix",
    bytes: join("RIX3", u16(width, height, 0xaf), VGA, indices),
    isOpaque: true,
  }),
  ART: (d) => ({ name: "x.art", bytes: art([[d]]) }),
  SPR: (d) => ({ name: "x.spr", bytes: spr([d]) }),
  ZAR: (d) => ({ name: "x.zar", bytes: zar(d) }),
  TIL: (d) => ({
    name: "x.til",
    bytes: join(
      "<tile>\x0010\0",
      zeros(23),
      "<tiledata>\x001\0",
      u32(1),
      zar(d),
    ),
  }),
  MOS: (d) => ({ name: "x.mos", bytes: mos(d) }),
  MOSC: (d) => ({ name: "x.mos", bytes: packed("MOS", mos(d)) }),
  BAM: (d) => ({ name: "x.bam", bytes: bam(d) }),
  BAMC: (d) => ({ name: "x.bam", bytes: packed("BAM", bam(d)) }),
  FOFRM: (d) => ({
    name: "x.fofrm",
    bytes: join("fps = 5\ncount = 2\nfrm_0 = a.zar\nfrm_1 = a$0.art\n"),
    files: { "a.zar": zar(d), "a.art": art([[d]]) },
  }),
};
