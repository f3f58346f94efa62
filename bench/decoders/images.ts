// Generated PNG files, written by pngjs, which picks a filter for each row.
import { Buffer } from "node:buffer";
import { PNG } from "pngjs";
import { randomOf, times } from "../../tests/sprites/writers/fields.ts";
import { drawingOf, rgbaOf } from "../../tests/sprites/writers/formats.ts";

const RGB = 2, RGBA = 6;

function pngOf(
  width: number,
  height: number,
  rgba: Uint8Array,
  colorType: typeof RGB | typeof RGBA,
) {
  const image = { width, height, data: Buffer.from(rgba) };
  const options = { colorType, deflateLevel: 6, deflateStrategy: 1 };
  return new Uint8Array(
    PNG.sync.write(Object.assign(new PNG(), image), options),
  );
}

/** 16 to 32 pixels a side. */
export function icons(count: number): Uint8Array<ArrayBuffer>[] {
  return times(count, (seed) => {
    const side = 16 + seed % 3 * 8;
    return pngOf(side, side, rgbaOf(drawingOf(side, side, seed)), RGBA);
  });
}

/** Smooth shapes under a sensor's noise, with and without an alpha channel. */
export function photographs(
  width: number,
  height: number,
): Uint8Array<ArrayBuffer>[] {
  return ([RGB, RGBA] as const).map((colorType) => {
    const random = randomOf(colorType);
    const rgba = new Uint8Array(width * height * 4).fill(0xff);
    for (let at = 0; at < rgba.length; at += 4) {
      const x = at / 4 % width, y = at / 4 / width;
      const light = 128 + 60 * Math.sin(x / 97 + 3 * Math.sin(y / 131)) +
        20 * Math.sin(x / 3.1 + y / 23) * Math.sin(y / 4.3) + random(5);
      for (let channel = 0; channel < 3; channel++) {
        const hue = 30 * Math.sin((x + y * channel) / 211);
        rgba[at + channel] = light + hue + random(3);
      }
    }
    return pngOf(width, height, rgba, colorType);
  });
}
