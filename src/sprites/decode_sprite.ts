import type { Sprite, SpriteFrame } from "../baked/sprite.ts";
import { type Core, withScratch } from "../core/core.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf } from "../syntax/paths.ts";
import { containerSize } from "./container.ts";
import type { ImageFolder } from "./image_folder.ts";
import { IMAGE_EXTENSIONS } from "./importers.ts";
import { imageError, type ReportImage } from "./rule_ids.ts";
import { type Direction, isShared } from "./sheet.ts";
import { SpriteLoader } from "./sprite_loader.ts";
import { Unusable } from "./used_image.ts";

export interface DecodeSpriteOptions {
  /** What would follow `$` in a FOFRM's reference to the file: `1tf2-5`. */
  options?: string;
  /** Decides whether a sprite that turns has 6 directions or 8. */
  geometry?: "hexagonal" | "square";
  /**
   * Gives another file that the image needs, or `undefined` if there is none: a
   * FOFRM's images, an FR0's other directions, an FRM's palette. Paths count from
   * where the image's name does.
   */
  readFile?: (path: string) => Uint8Array | undefined;
}

const NO_NAMES = new Suggester(() => []);
let parser: ConfigParser | undefined;

/**
 * Decodes a source image of any format, which the extension of `name` picks.
 * Each frame's `rgba` is a buffer of its own.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const readFile = (path: string) => Deno.readFileSync(path);
 * const name = "examples/outpost/Art/art/critters/guard.fofrm";
 * const { directions } = decodeSprite(readFile(name), name, { readFile });
 * assert.equal(directions.length, 6);
 * const { width, height, rgba } = directions[0].frames[0];
 * assert.equal(rgba.length, width * height * 4);
 * ```
 *
 * @throws {InputError} With the id of the rule broken, at the first fault.
 * @throws {RangeError} If the extension is of no image format.
 */
export function decodeSprite(
  bytes: Uint8Array,
  name: string,
  options: DecodeSpriteOptions = {},
): Sprite {
  if (!IMAGE_EXTENSIONS.includes(extensionOf(name))) {
    const known = IMAGE_EXTENSIONS.join(" .");
    throw new RangeError(`${quote(name)} ends in none of .${known}`);
  }
  const loader = new SpriteLoader(folderAround(name, bytes, options), name);
  let fault: InputError | undefined;
  const report: ReportImage = (rule, { at, message, hint }) => {
    if (rule === "engine-misread") return;
    const line = typeof at === "string"
      ? ""
      : `Line ${at.source.lineOf(at.start)}: `;
    fault ??= imageError(rule, line + message, hint);
  };
  try {
    const sheet = loader.load(report, options.options);
    containerSize(sheet);
    const directions = sheet.directions.map((direction) => ({
      frames: withScratch((core) => paintFrames(core, direction)),
    }));
    return { durationMs: sheet.durationMs, directions };
  } catch (error) {
    const cause = error instanceof Unusable ? fault ?? loader.usedFault : error;
    if (!(cause instanceof InputError) || cause.rule) throw cause;
    throw imageError("malformed-inputs", cause.message, cause.hint);
  }
}

function folderAround(
  name: string,
  bytes: Uint8Array,
  { geometry, readFile }: DecodeSpriteOptions,
): ImageFolder {
  const others = new Map<string, Uint8Array | undefined>();
  const read = (path: string) => {
    if (path === name) return bytes;
    if (!others.has(path)) others.set(path, readFile?.(path));
    return others.get(path);
  };
  return {
    directionCount: geometry === "square" ? 8 : 6,
    parser: () => parser ??= new ConfigParser(),
    suggester: NO_NAMES,
    nameOf: (path) => read(path) && path,
    read: (path) => read(path)!,
  };
}

function paintFrames(core: Core, direction: Direction): SpriteFrame[] {
  const { offsetX, offsetY } = direction, frames: SpriteFrame[] = [];
  for (const frame of direction.frames) {
    if (isShared(frame)) {
      frames.push({ ...frames[frame.sharedWith], ...frame });
      continue;
    }
    const { width, height, nextX, nextY } = frame, size = width * height * 4;
    const rgba = core.scoped(() => {
      const target = core.allocate(size);
      frame.paint(core, target);
      return core.bytes.slice(target, target + size);
    });
    frames.push({ offsetX, offsetY, width, height, nextX, nextY, rgba });
  }
  return frames;
}
