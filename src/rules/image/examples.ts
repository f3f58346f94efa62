// Small image files for the examples in rules' docs.
import type { Example } from "../../diagnostics/rule.ts";

/** Little-endian fields, or the letters of a text. */
const u16 = (...values: number[]) => values.flatMap((n) => [n & 0xff, n >> 8]);
const u32 = (...values: number[]) => values.flatMap((n) => u16(n, 0));
const text = (letters: string) => [...new TextEncoder().encode(letters)];

/** A FOFRM of these lines, beside the example project's item images. */
export function lamp(...lines: string[]): Example {
  return { "Art/art/items/lamp.fofrm": `${lines.join("\n")}\n` };
}

/** A TGA of 24 bits a pixel, one pixel high, that holds one white pixel. */
export function tga({ width = 1, descriptor = 0 } = {}): Example {
  const header = [0, 0, 2, ...Array(9).fill(0), ...u16(width, 1), 24];
  const bytes = Uint8Array.of(...header, descriptor, 255, 255, 255);
  return { "Art/art/items/lamp.tga": bytes };
}

/** An SPR whose one sequence lists these numbers; it has one clear frame. */
export function spr(...numbers: number[]): Example {
  const head = [
    ...[...text("<sprite>\x004\0"), ...Array(14).fill(0)],
    ...[...u32(1, numbers.length), ...u16(...numbers), ...u32(...numbers)],
    ...[...u32(2), ...text("On"), ...u16(0)],
    ...[...u32(1), ...text("<spranim>\x001\0")],
  ];
  const animation = u32(0, 1, 1, 0, 0, 1, 1);
  const images = [...text("<spranim_img>\x001\0"), ...Array(20).fill(0)];
  const imagesOffset = u32(head.length + 4 + animation.length);
  const bytes = Uint8Array.of(
    ...head,
    ...imagesOffset,
    ...animation,
    ...images,
  );
  return { "Art/art/items/lamp.spr": bytes };
}
