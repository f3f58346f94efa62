// Fallout Tactics' ZAR: one picture, alone or inside a TIL or SPR.
import type { Core } from "../../core/core.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import {
  opaque,
  type Palette,
  PALETTE_SIZE,
  readBgrPalette,
  storePalette,
} from "../palette.ts";
import { requireDecoded, requireEnough, type Runs } from "../runs.ts";
import { type ImageSource, type Picture, type Sheet, still } from "../sheet.ts";

/** What the four kinds of run are painted with. */
export interface ZarColours {
  palette: Palette;
  shadow: number;
  clear: number;
}

export interface Zar extends Runs {
  /** Absent if it has no palette of its own. */
  colours?: ZarColours;
}

const VERSION_WITH_SHADOW = 4;
/** No run is denser: 63 clear pixels in a byte. */
const BEST_PIXELS_PER_BYTE = 63;
/** Without a palette, a picture is only a shape. */
const BLACK: ZarColours = {
  palette: new Uint32Array(PALETTE_SIZE).fill(opaque(0, 0, 0)),
  shadow: 0,
  clear: 0,
};

export function importZar(source: ImageSource): Sheet {
  const picture = readZarPicture(new ByteReader(source.bytes));
  source.misread("The engine swaps red and blue in ZAR files");
  return still(picture);
}

export function readZarPicture(reader: ByteReader): Picture {
  const zar = readZar(reader), { width, height, colours = BLACK } = zar;
  return {
    width,
    height,
    paint: (core, target) => paintZar(core, zar, colours, target),
  };
}

export function readZar(reader: ByteReader): Zar {
  const version = readTag(reader, "zar");
  const width = reader.i32(), height = reader.i32();
  let colours;
  if (reader.u8() !== 0) {
    const palette = readBgrPalette(reader, reader.u32());
    const shadow = palette[version === VERSION_WITH_SHADOW ? reader.u8() : 0];
    colours = { palette, shadow, clear: 0 };
  }
  const data = reader.take(reader.u32()), offset = reader.offset - data.length;
  const zar = { width, height, data, offset, colours };
  requireEnough(zar, BEST_PIXELS_PER_BYTE);
  return zar;
}

export function paintZar(
  core: Core,
  zar: Zar,
  { palette, shadow, clear }: ZarColours,
  target: number,
): void {
  const status = core.kernels.decodeZar(
    core.store(zar.data),
    zar.data.length,
    storePalette(core, palette),
    shadow,
    clear,
    target,
    zar.width * zar.height,
  );
  requireDecoded(zar, status);
}

/** Moves past `<name>`, NUL, a version digit and NUL; returns the version. */
export function readTag(reader: ByteReader, name: string): number {
  reader.expect(`<${name}>\0`, `<${name}>`);
  const { offset } = reader, version = reader.u8() - "0".charCodeAt(0);
  reader.skip(1);
  if (version >= 0 && version <= 9) return version;
  throw malformed(`The <${name}> version at offset ${offset} is no digit`);
}

/** Where the next `<name>` starts, or -1. */
export function findTag({ bytes, offset }: ByteReader, name: string): number {
  const tag = Array.from(`<${name}>`, (letter) => letter.charCodeAt(0));
  let at = bytes.indexOf(tag[0], offset);
  while (at >= 0 && tag.some((byte, index) => bytes[at + index] !== byte)) {
    at = bytes.indexOf(tag[0], at + 1);
  }
  return at;
}

/** Moves past the next `<name>` and its version, over fields of unknown meaning. */
export function skipToTag(reader: ByteReader, name: string): void {
  const at = findTag(reader, name);
  if (at < 0) throw malformed(`No <${name}> after offset ${reader.offset}`);
  readTag(reader.seek(at), name);
}
