import { join } from "node:path";
import { encodePng } from "../../src/baked/png.ts";
import { OUTPOST, ROOT } from "../support/projects.ts";

/** What the engine's baker makes of the example. */
export const OUTPOST_BAKED = join(ROOT, "tests/cases/outpost-baked");

/** A PNG that is one row of these RGBA pixels, or that row several times over. */
export function pngOf(pixels: number[][], height = 1): Uint8Array {
  const rows = Array.from({ length: height }, () => pixels);
  return encodePng(pixels.length, height, Uint8Array.from(rows.flat(2)));
}

/** A file of the example with each text replaced once, to lay over it. */
export function edited(
  path: string,
  ...edits: [string, string][]
): Record<string, string> {
  let text = Deno.readTextFileSync(join(OUTPOST, path));
  for (const [old, now] of edits) {
    if (!text.includes(old)) throw new Error(`${path} has no ${old}`);
    text = text.replace(old, now);
  }
  return { [path]: text };
}

/** The yard with its well moved, its coins fewer, its cart gone and a crate more. */
export const REARRANGED_YARD = edited(
  "Maps/yard.fomap",
  ["Hex = 21 16", "Hex = 23 18"],
  ["Count = 250", "Count = 7"],
  [
    "$Id = 14\n$Proto = cart\nHex = 1 25",
    "$Id = 15\n$Proto = crate\nHex = 16 20",
  ],
);
