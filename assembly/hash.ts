// wyhash by Wang Yi, with the constants and seed of unordered_dense 4.8.1,
// which is what the engine identifies strings by.

const SECRET_0 = (u64(0xa0761d64) << 32) | u64(0x78bd642f);
const SECRET_1 = (u64(0xe7037ed1) << 32) | u64(u32(0xa0b428db));
const SECRET_2 = (u64(0x8ebc6af0) << 32) | u64(u32(0x9c88c6e3));
const SECRET_3 = (u64(0x589965cc) << 32) | u64(0x75374cc3);

/** The 128-bit product of `a` and `b`, its halves folded together. */
function fold(a: u64, b: u64): u64 {
  const aLow = u64(u32(a)), aHigh = a >> 32;
  const bLow = u64(u32(b)), bHigh = b >> 32;
  const middle = aHigh * bLow + ((aLow * bLow) >> 32);
  const carry = (aLow * bHigh + u64(u32(middle))) >> 32;
  return (a * b) ^ (aHigh * bHigh + (middle >> 32) + carry);
}

function absorb(at: usize, secret: u64, state: u64): u64 {
  return fold(load<u64>(at) ^ secret, load<u64>(at, 8) ^ state);
}

function twoWords(high: usize, low: usize): u64 {
  return (u64(load<u32>(high)) << 32) | u64(load<u32>(low));
}

/** The engine's hash of a string; 0 for the empty one. */
export function hashText(text: usize, length: usize): u64 {
  if (length == 0) return 0;
  const end = text + length;
  let state = SECRET_0;
  let first: u64, second: u64 = 0;
  if (length < 4) {
    first = (u64(load<u8>(text)) << 16) |
      (u64(load<u8>(text + (length >> 1))) << 8) | u64(load<u8>(end - 1));
  } else if (length <= 16) {
    const inset = (length >> 3) << 2;
    first = twoWords(text, text + inset);
    second = twoWords(end - 4, end - 4 - inset);
  } else {
    let at = text;
    let lane1 = state, lane2 = state;
    for (; end - at > 48; at += 48) {
      state = absorb(at, SECRET_1, state);
      lane1 = absorb(at + 16, SECRET_2, lane1);
      lane2 = absorb(at + 32, SECRET_3, lane2);
    }
    // Untouched lanes are equal and cancel out.
    state ^= lane1 ^ lane2;
    for (; end - at > 16; at += 16) state = absorb(at, SECRET_1, state);
    first = load<u64>(end - 16);
    second = load<u64>(end - 8);
  }
  return fold(SECRET_1 ^ u64(length), fold(first ^ SECRET_1, second ^ state));
}
