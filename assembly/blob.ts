// An entity's properties as the engine stores them: runs of the non-zero plain
// data, then every value of variable size.
import { copyOver, matches } from "./bytes.ts";
import { Layout, NO_SLOT, PATCH_WORDS } from "./protocol/blob.ts";

const PATCH_BYTES: usize = PATCH_WORDS * 4;

function applyPatches(
  slots: usize,
  plain: usize,
  complex: usize,
  patch: usize,
  count: usize,
): void {
  for (; count > 0; count--, patch += PATCH_BYTES) {
    const slot = load<i32>(slots + (load<usize>(patch) << 2));
    if (slot < NO_SLOT) {
      const index = usize(NO_SLOT - 1 - slot);
      store<u64>(complex + (index << 3), load<u64>(patch, 4));
    } else if (slot > NO_SLOT) {
      const value = load<usize>(patch, 4), size = load<usize>(patch, 8);
      const target = plain + usize(slot);
      if (size == 1) store<u8>(target, load<u8>(value));
      else if (size == 4) store<u32>(target, load<u32>(value));
      else if (size == 8) store<u64>(target, load<u64>(value));
      else memory.copy(target, value, size);
    }
  }
}

/** A run is probed at every fourth byte, and ends at the first zero met. */
function writeRuns(plain: usize, size: usize, out: usize): usize {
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

/**
 * Writes, after its 32-bit size, the blob of the `inherited` patches overlaid
 * with the `own` ones, and returns its end. It takes at most 32 bytes, plus 3
 * for each plain byte, 4 for each complex slot and the sizes of the patches.
 */
export function writeBlob(
  layout: usize,
  inherited: usize,
  inheritedCount: usize,
  own: usize,
  ownCount: usize,
  out: usize,
): usize {
  const plainSize = load<usize>(layout, Layout.PlainSize * 4);
  const complexCount = load<usize>(layout, Layout.ComplexCount * 4);
  const plain = load<usize>(layout, Layout.Workspace * 4);
  const complex = plain + plainSize + 16;
  const complexEnd = complex + (complexCount << 3);
  for (let at = plain; at < complexEnd; at += 16) {
    v128.store(at, i32x4.splat(0));
  }
  const slots = layout + Layout.Slots * 4;
  applyPatches(slots, plain, complex, inherited, inheritedCount);
  applyPatches(slots, plain, complex, own, ownCount);

  store<usize>(out, plainSize, 4);
  store<u8>(out, 0, 8); // Complete, not a difference from a base.
  let end = writeRuns(plain, plainSize, out + 9);
  store<usize>(end, complexCount);
  end += 4;
  for (let at = complex; at < complexEnd; at += 8) {
    const size = load<usize>(at, 4);
    store<usize>(end, size);
    inline.always(copyOver(end + 4, load<usize>(at), size));
    end += 4 + size;
  }
  store<usize>(out, end - out - 4);
  return end;
}
