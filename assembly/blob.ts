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
  Template,
  TEMPLATE_WORDS,
} from "./protocol/entities.ts";

export const PATCH_BYTES: usize = PATCH_WORDS * 4;
export const TEMPLATE_BYTES: usize = TEMPLATE_WORDS * 4;
/** Its size, that of the plain data, and a flag. */
export const BLOB_HEADER_BYTES: usize = 9;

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

/** Returns the size of the value if it is complex. */
// @inline
function applyValue(slot: i32, value: usize, size: usize): usize {
  if (slot < NO_SLOT) {
    const index = usize(NO_SLOT - 1 - slot);
    const word = present + ((index >> 5) << 2);
    store<u32>(word, load<u32>(word) | (1 << u32(index)));
    store<usize>(complex + (index << 3), value);
    store<usize>(complex + (index << 3), size, 4);
    return size;
  }
  if (slot == NO_SLOT) return 0;
  const target = plain + usize(slot);
  if (size == 1) store<u8>(target, load<u8>(value));
  else if (size == 4) store<u32>(target, load<u32>(value));
  else if (size == 8) store<u64>(target, load<u64>(value));
  else if (size == 2) store<u16>(target, load<u16>(value));
  else memory.copy(target, value, size);
  return 0;
}

function applyPatches(layout: usize, patch: usize, end: usize): usize {
  let total: usize = 0;
  for (; patch < end; patch += PATCH_BYTES) {
    total += applyValue(
      slotOf(layout, patch),
      load<usize>(patch, Patch.Address * 4),
      load<usize>(patch, Patch.Size * 4),
    );
  }
  return total;
}

function applyCells(layout: usize, entity: usize, mesh: usize): usize {
  const hexSlot = load<i32>(layout, Layout.HexSlot * 4);
  const meshSlot = load<i32>(layout, Layout.MeshSlot * 4);
  const hasHex = load<i32>(entity, Entity.HasHex * 4) != 0;
  return (hasHex ? applyValue(hexSlot, entity + Entity.Hex * 4, 4) : 0) +
    (mesh ? applyValue(meshSlot, mesh, load<usize>(mesh - 4) << 2) : 0);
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
    copyOver(out + 8, plain + start, length);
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
      fillOver(out, 0, (index - written) << 2);
      out += (index - written) << 2;
      const value = load<usize>(complex + (index << 3));
      const size = load<usize>(complex + (index << 3), 4);
      store<usize>(out, size);
      copyOver(out + 4, value, size);
      out += 4 + size;
      written = index + 1;
    }
  }
  fillOver(out, 0, (count - written) << 2);
  return out + ((count - written) << 2);
}

/** Adds an entity's blob to the output, after its 32-bit size. `mesh` is as in `Entity`. */
export function writeBlob(layout: usize, entity: usize, mesh: usize): void {
  const plainSize = load<usize>(layout, Layout.PlainSize * 4);
  const complexCount = load<usize>(layout, Layout.ComplexCount * 4);
  plain = load<usize>(layout, Layout.Workspace * 4);
  present = plain + plainSize + 16;
  complex = present + (complexCount >> 3) + 4;
  fillOver(plain, 0, complex - plain);
  const template = load<usize>(entity, Entity.Template * 4);
  const valueBytes = applyPatches(
    layout,
    template + TEMPLATE_BYTES,
    load<usize>(template, Template.PatchesEnd * 4),
  ) + applyPatches(
    layout,
    load<usize>(entity, Entity.Own * 4),
    load<usize>(entity, Entity.OwnEnd * 4),
  ) + applyCells(layout, entity, mesh);

  // A run of four bytes takes twelve.
  const out = reserve(32 + plainSize * 3 + complexCount * 4 + valueBytes);
  store<usize>(out, plainSize, 4);
  store<u8>(out, 0, 8); // Complete, not a difference from a base.
  const runsEnd = writeRuns(plainSize, out + BLOB_HEADER_BYTES);
  const end = writeComplex(complexCount, runsEnd);
  store<usize>(out, end - out - 4);
  commit(end);
}
