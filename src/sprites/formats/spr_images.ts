// The pictures of one SPR animation: four palettes, then four layers (base,
// skin, hair, armour) for each frame and rotation.
import { unzlib } from "../../core/unzlib.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import { COLOUR_BITS, type Palette, readBgrPalette } from "../palette.ts";
import { restating } from "../restating.ts";
import type { Picture } from "../sheet.ts";
import {
  findTag,
  paintZar,
  readTag,
  readZar,
  type Zar,
  type ZarColours,
} from "./zar.ts";

export const LAYERS = [0, 1, 2, 3];
const TAG = "spranim_img", PACKED_VERSION = 2;

/** What is added to each channel of a layer. */
export type Tint = [red: number, green: number, blue: number];

export interface SprImages {
  isPacked: boolean;
  /** Whether no other animation's images follow. */
  isLast: boolean;
  picture(frame: number, rotation: number): Picture;
}

interface Layer extends Zar {
  x: number;
  y: number;
}

export function readSprImages(
  file: ByteReader,
  animation: { frameCount: number; rotations: number; tints: Tint[] },
): SprImages {
  const { frameCount, rotations, tints } = animation, start = file.offset;
  const isPacked = readTag(file, TAG) === PACKED_VERSION;
  const size = isPacked ? file.u32() : 0;
  const next = isPacked ? findTag(file, TAG) : -1;
  const inBlock = <T>(work: () => T) =>
    isPacked
      ? restating(`In the compressed images at offset ${start}`, work)
      : work();

  const { colours, layers } = inBlock(() => {
    const stream = file.bytes.subarray(file.offset, next < 0 ? Infinity : next);
    const reader = isPacked ? new ByteReader(unzlib(stream, size)) : file;
    const length = frameCount * rotations * LAYERS.length;
    return {
      colours: tints.map((by) =>
        tinted(readBgrPalette(reader, reader.u32()), by)
      ),
      layers: Array.from({ length }, () => readLayer(reader)),
    };
  });
  return {
    isPacked,
    isLast: next < 0,
    picture(frame, rotation) {
      const stack = LAYERS.map((layer) =>
        isPacked
          ? layers[(layer * rotations + rotation) * frameCount + frame]
          : layers[(frame * rotations + rotation) * LAYERS.length + layer]
      );
      const { width, height, paint } = compose(stack, colours);
      return {
        width,
        height,
        paint: (core, target) => inBlock(() => paint(core, target)),
      };
    },
  };
}

function readLayer(reader: ByteReader): Layer | undefined {
  const { offset } = reader, isPresent = reader.u8();
  if (isPresent === 0) return undefined;
  const fail = (fault: string) =>
    malformed(`The layer at offset ${offset} ${fault}`);
  if (isPresent !== 1) throw fail(`starts with ${isPresent}, not 0 or 1`);
  const x = reader.i32(), y = reader.i32(), zar = readZar(reader);
  if (x < 0 || y < 0) throw fail(`lies at ${x} ${y}, outside its frame`);
  if (zar.colours) throw fail("has a palette of its own");
  return { ...zar, x, y };
}

function tinted(palette: Palette, tint: Tint): ZarColours {
  const add = (colour: number) =>
    tint.reduce((sum, amount, channel) => {
      const value = (colour >> channel * 8 & 0xff) + amount;
      return sum | Math.max(0, Math.min(value, 0xff)) << channel * 8;
    }, colour & ~COLOUR_BITS);
  return {
    palette: tint.some(Boolean) ? palette.map(add) : palette,
    shadow: add(palette[0]),
    clear: add(0),
  };
}

/** The canvas reaches from 0,0 to the far edges of the layers. */
function compose(stack: (Layer | undefined)[], colours: ZarColours[]): Picture {
  const layers = stack.filter((layer) => layer !== undefined);
  const width = Math.max(1, ...layers.map(({ x, width }) => x + width));
  const height = Math.max(1, ...layers.map(({ y, height }) => y + height));
  return {
    width,
    height,
    paint(core, target) {
      const pixels = core.allocate(width * height * 4);
      core.bytes.fill(0, target, target + width * height * 4);
      stack.forEach((layer, index) => {
        if (layer === undefined) return;
        paintZar(core, layer, colours[index], pixels);
        core.kernels.overlay(
          pixels,
          layer.width,
          layer.height,
          index === 0,
          target + (layer.y * width + layer.x) * 4,
          width * 4,
        );
      });
    },
  };
}
