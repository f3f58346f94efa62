import { encode } from "npm:fast-png@8.0.0";

/** A PNG file of 8-bit RGBA pixels, top row first. */
export function encodePng(
  width: number,
  height: number,
  rgba: Uint8Array,
): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4, depth: 8 });
}
