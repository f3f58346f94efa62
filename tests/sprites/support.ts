import assert from "node:assert/strict";
import { InputError } from "../../src/diagnostics/input_error.ts";
import { decodeSprite } from "../../src/sprites/decode_sprite.ts";
import { randomOf } from "./writers/fields.ts";
import type { Sample } from "./writers/formats.ts";

export const SEED = 20240607;

export function decodeSample({ name, bytes, files }: Sample) {
  return decodeSprite(bytes, name, { readFile: (path) => files?.[path] });
}

export function firstFrameOf(sample: Sample) {
  return decodeSample(sample).directions[0].frames[0];
}

/** Every truncation of `bytes`, then copies with a few bytes changed. */
export function* damagedCopiesOf(bytes: Uint8Array, changed = 400) {
  for (let length = 0; length < bytes.length; length++) {
    yield bytes.subarray(0, length);
  }
  const random = randomOf(SEED);
  for (; changed > 0; changed--) {
    const copy = bytes.slice();
    for (let left = 1 + random(3); left > 0; left--) {
      // Palettes fill the middle of small files; the fields are at the ends.
      const near = random(Math.min(copy.length, 200));
      const at = [near, copy.length - 1 - near][random(3)] ??
        random(copy.length);
      copy[at] = [0, 0x80, 0xff][random(6)] ?? random(256);
    }
    yield copy;
  }
}

/** The result, or the `InputError` that refuses the input. Any other error fails. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** @param rule The last word of its id. */
export function assertRefused(
  work: () => unknown,
  rule: string,
  message: RegExp,
) {
  const error = attempt(work);
  assert.ok(error instanceof InputError, "It is not refused");
  assert.equal(error.rule?.split(".").at(-1), rule);
  assert.match(error.message, message);
}
