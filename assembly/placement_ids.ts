/** Adds a positive id to an open-addressed set; false if it was there. */
function claim(slots: usize, mask: u32, id: i64): bool {
  const spread = (u64(id) * ((u64(0x7f4a7c15) << 32) | 0x2545f491)) >> 32;
  for (let index = u32(spread);; index++) {
    const slot = slots + (usize(index & mask) << 3);
    const held = load<i64>(slot);
    if (held == id) return false;
    if (held != 0) continue;
    store<i64>(slot, id);
    return true;
  }
}

/**
 * Replaces each 64-bit id that is not positive, or came before, by the first
 * free one above all so far, as the engine's map loader does. `slots` has room
 * for `slotCount` ids, a power of two above `count`. Returns how many changed.
 */
export function repairIds(
  ids: usize,
  count: usize,
  slots: usize,
  slotCount: u32,
): usize {
  let replaced: usize = 0;
  memory.fill(slots, 0, usize(slotCount) << 3);
  let highest: i64 = 1;
  for (let at = ids; at < ids + (count << 3); at += 8) {
    const id = load<i64>(at);
    if (id > 0 && claim(slots, slotCount - 1, id)) {
      highest = max(highest, id);
      continue;
    }
    while (!claim(slots, slotCount - 1, highest)) {
      highest = highest == i64.MAX_VALUE ? 1 : highest + 1;
    }
    store<i64>(at, highest);
    replaced++;
  }
  return replaced;
}
