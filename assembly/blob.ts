// An entity's properties as the engine stores them: runs of the non-zero plain
// data, then every value of variable size.
import { copyOver, fillOver, matches } from "./bytes.ts";
import { commit, reserve } from "./output.ts";
import {
  Entity,
  Layout,
  NO_SLOT,
  Patch,
  PATCH_WORDS,
} from "./protocol/entities.ts";

export const PATCH_BYTES: usize = PATCH_WORDS * 4;

// The parts of the layout's workspace.
let plain: usize = 0;
/** A bit for each complex value that is set. Most are not. */
let present: usize = 0;
/** The address and the size of each of those. */
let complex: usize = 0;

export function slotOf(layout: usize, patch: usize): i32 {
  const property = load<usize>(patch, Patch.Property * 4);
  return load<i32>(layout + (property << 2), Layout.Slots * 4);
}

/** Returns the size of the complex values among the patches. */
function applyPatches(layout: usize, patch: usize, end: usize): usize {
  let total: usize = 0;
  for (; patch < end; patch += PATCH_BYTES) {
    const slot = slotOf(layout, patch);
    const value = load<usize>(patch, Patch.Address * 4);
    const size = load<usize>(patch, Patch.Size * 4);
    if (slot < NO_SLOT) {
      const index = usize(NO_SLOT - 1 - slot);
      const word = present + ((index >> 5) << 2);
      store<u32>(word, load<u32>(word) | (1 << u32(index)));
      store<usize>(complex + (index << 3), value);
      store<usize>(complex + (index << 3), size, 4);
      total += size;
    } else if (slot > NO_SLOT) {
      const target = plain + usize(slot);
      if (size == 1) store<u8>(target, load<u8>(value));
      else if (size == 4) store<u32>(target, load<u32>(value));
      else if (size == 8) store<u64>(target, load<u64>(value));
      else if (size == 2) store<u16>(target, load<u16>(value));
      else memory.copy(target, value, size);
    }
  }
  return total;
}

/** A run is probed at every fourth byte, and ends at the first zero met. */
function writeRuns(size: usize, out: usize): usize {
  for (let at: usize = 0; at < size;) {
    const filled = matches(plain + at, 0) ^ 0xffff;
    if (filled == 0) {
      at += 16;
      continue;
    }
    const start = at + usize(ctz(filled));
    for (at = start + 4; load<u8>(plain + at) != 0;) at += 4;
    const length = min(at, size) - start;
    store<usize>(out, start);
    store<usize>(out, length, 4);
    inline.always(copyOver(out + 8, plain + start, length));
    out += 8 + length;
  }
  store<u64>(out, 0);
  return out + 8;
}

/** Each value after its size, which is 0 for one that is not set. */
function writeComplex(count: usize, out: usize): usize {
  store<usize>(out, count);
  out += 4;
  let written: usize = 0;
  for (let first: usize = 0; first < count; first += 32) {
    let bits = load<u32>(present + (first >> 3));
    for (; bits != 0; bits &= bits - 1) {
      const index = first + usize(ctz(bits));
      inline.always(fillOver(out, 0, (index - written) << 2));
      out += (index - written) << 2;
      const value = load<usize>(complex + (index << 3));
      const size = load<usize>(complex + (index << 3), 4);
      store<usize>(out, size);
      inline.always(copyOver(out + 4, value, size));
      out += 4 + size;
      written = index + 1;
    }
  }
  inline.always(fillOver(out, 0, (count - written) << 2));
  return out + ((count - written) << 2);
}

/** Adds an entity's blob to the output, after its 32-bit size. */
export function writeBlob(layout: usize, entity: usize): void {
  const plainSize = load<usize>(layout, Layout.PlainSize * 4);
  const complexCount = load<usize>(layout, Layout.ComplexCount * 4);
  plain = load<usize>(layout, Layout.Workspace * 4);
  present = plain + plainSize + 16;
  complex = present + (complexCount >> 3) + 4;
  inline.always(fillOver(plain, 0, complex - plain));
  const valueBytes = applyPatches(
    layout,
    load<usize>(entity, Entity.Inherited * 4),
    load<usize>(entity, Entity.InheritedEnd * 4),
  ) + applyPatches(
    layout,
    load<usize>(entity, Entity.Own * 4),
    load<usize>(entity, Entity.OwnEnd * 4),
  );

  // A run of four bytes takes twelve.
  const out = reserve(32 + plainSize * 3 + complexCount * 4 + valueBytes);
  store<usize>(out, plainSize, 4);
  store<u8>(out, 0, 8); // Complete, not a difference from a base.
  const end = writeComplex(complexCount, writeRuns(plainSize, out + 9));
  store<usize>(out, end - out - 4);
  commit(end);
}
