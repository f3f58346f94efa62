// Other decoders from npm, each brought to give RGBA on one thread.
import { Buffer } from "node:buffer";
import { decodeTga } from "npm:@lunapaint/tga-codec@0.2.0";
import { decode as decodeByJsquash } from "npm:@jsquash/png@3.1.1";
import * as fastPng from "npm:fast-png@8.0.0";
import sharp from "npm:sharp@0.35.6";
import TGA from "npm:tga@1.0.7";
import TgaLoader from "npm:tga-js@1.1.1";
import UPNG from "npm:upng-js@2.1.0";
import { PNG } from "pngjs";

type Pixels = ArrayBufferView;

/** `file` is the whole of its buffer. */
export type Decoder = (
  file: Uint8Array<ArrayBuffer>,
) => Pixels | Promise<Pixels>;

sharp.concurrency(1);
sharp.cache(false);

export const PNG_RIVALS: Record<string, Decoder> = {
  "@jsquash/png 3.1.1": async (file) =>
    (await decodeByJsquash(file.buffer)).data,
  "UPNG.js 2.1.0": (file) =>
    new Uint8Array(UPNG.toRGBA8(UPNG.decode(file.buffer))[0]),
  "pngjs 7.0.0": (file) => PNG.sync.read(Buffer.from(file.buffer)).data,
  "fast-png 8.0.0": (file) => {
    const png = fastPng.decode(file, { checkCrc: true });
    const data = png.palette && png.channels === 1
      ? fastPng.convertIndexedToRgb(png)
      : png.data;
    return withAlpha(data as Uint8Array, png.width * png.height);
  },
  "sharp 0.35.6 (native)": (file) =>
    sharp(file, { ignoreIcc: true }).ensureAlpha().raw().toBuffer(),
};

export const TGA_RIVALS: Record<string, Decoder> = {
  "@lunapaint/tga-codec 0.2.0": async (file) =>
    (await decodeTga(file)).image.data,
  "tga 1.0.7": (file) =>
    new TGA(Buffer.from(file.buffer), { dontFixAlpha: true }).pixels,
  "tga-js 1.1.1": (file) => {
    // deno-lint-ignore no-explicit-any
    const loader = new (TgaLoader as any)();
    loader.load(file);
    const { width, height } = loader.header;
    const data = new Uint8ClampedArray(width * height * 4);
    return loader.getImageData({ width, height, data }).data;
  },
};

function withAlpha(data: Uint8Array, pixels: number): Uint8Array {
  if (data.length !== pixels * 3) return data;
  const rgba = new Uint8Array(pixels * 4);
  for (let from = 0, to = 0; from < data.length; to += 4, from += 3) {
    rgba[to] = data[from];
    rgba[to + 1] = data[from + 1];
    rgba[to + 2] = data[from + 2];
    rgba[to + 3] = 0xff;
  }
  return rgba;
}
