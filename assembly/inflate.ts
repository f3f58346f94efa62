// DEFLATE (RFC 1951) into a buffer of known size.
//
// The ends of input and output are checked once for each match or three
// literals, so up to 32 bytes past the input are read and up to 300 past the
// output are written. Every block of memory has that much slack.
import {
  buildTable,
  IS_END,
  IS_INVALID,
  IS_LITERAL,
  IS_SUBTABLE,
} from "./huffman.ts";
import { Status } from "./protocol/status.ts";

const SYMBOL_BITS: u32 = 11, DISTANCE_BITS: u32 = 8, LENGTH_BITS: u32 = 7;
const SYMBOL_MASK: u64 = (1 << SYMBOL_BITS) - 1;
const DISTANCE_MASK: u64 = (1 << DISTANCE_BITS) - 1;

// Each table has room for a full subtable for every symbol.
const symbolTable = memory.data((2048 + 288 * 16) * 4, 16);
const distanceTable = memory.data((256 + 32 * 128) * 4, 16);
const lengthTable = memory.data(128 * 4 + 16, 16);
const symbolMeanings = memory.data(288 * 4, 4);
const distanceMeanings = memory.data(32 * 4, 4);
/** Code lengths, with room for a last repeat to overshoot. */
const lengths = memory.data(320 + 138);
// deno-fmt-ignore
const LENGTH_ORDER = memory.data<u8>([
  16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
]);
// For a distance d below 16, row d repeats d bytes across a vector.
const patterns = memory.data(16 * 16, 16);

let prepared = false;
let input: usize = 0;
/** Bits of the byte at `input` that are already used. */
let usedBits: u32 = 0;
let inputEnd: usize = 0;
let output: usize = 0;

function prepare(): void {
  for (let byte: u32 = 0; byte < 256; byte++) {
    store<u32>(symbolMeanings + byte * 4, (byte << 16) | IS_LITERAL);
    if (byte >= 16) store<u8>(patterns + byte, (byte & 15) % (byte >> 4));
  }
  store<u32>(symbolMeanings, IS_END, 256 * 4);
  for (let code: u32 = 0, base: u32 = 3; code < 31; code++) {
    const extra = code < 4 || code == 28 ? 0 : (code >> 2) - 1;
    const meaning = ((code == 28 ? 258 : base) << 16) | extra;
    const at = symbolMeanings + (257 + code) * 4;
    store<u32>(at, code > 28 ? IS_INVALID : meaning);
    base += 1 << extra;
  }
  for (let code: u32 = 0, base: u32 = 1; code < 32; code++) {
    const extra = code < 2 ? 0 : (code >> 1) - 1;
    const meaning = code > 29 ? IS_INVALID : (base << 16) | extra;
    store<u32>(distanceMeanings + code * 4, meaning);
    base += 1 << extra;
  }
  prepared = true;
}

function peek(): u32 {
  return load<u32>(input) >> usedBits;
}

function read(count: u32): u32 {
  const value = peek() & ((1 << count) - 1);
  input += (usedBits + count) >> 3;
  usedBits = (usedBits + count) & 7;
  return value;
}

function isPastEnd(): bool {
  return input + usize(usedBits != 0) > inputEnd;
}

function copyStored(outputEnd: usize): Status {
  read(-usedBits & 7);
  const length = read(16), complement = read(16);
  if (isPastEnd()) return Status.Truncated;
  if ((length ^ complement) != 0xffff) return Status.BadBlock;
  if (length > inputEnd - input) return Status.Truncated;
  if (length > outputEnd - output) return Status.Overflow;
  memory.copy(output, input, length);
  input += length;
  output += length;
  return Status.Ok;
}

function buildTables(symbols: u32, distances: u32): Status {
  const built =
    buildTable(symbolTable, SYMBOL_BITS, lengths, symbols, symbolMeanings) &&
    buildTable(
      distanceTable,
      DISTANCE_BITS,
      lengths + symbols,
      distances,
      distanceMeanings,
    );
  return built ? Status.Ok : Status.BadCode;
}

function useFixedCodes(): Status {
  memory.fill(lengths, 8, 288);
  memory.fill(lengths + 144, 9, 112);
  memory.fill(lengths + 256, 7, 24);
  memory.fill(lengths + 288, 5, 32);
  return buildTables(288, 32);
}

function readDynamicCodes(): Status {
  const symbols = read(5) + 257, distances = read(5) + 1, listed = read(4) + 4;
  if (symbols > 286 || distances > 30) return Status.BadCode;
  for (let index: u32 = 0; index < 19; index++) {
    const length = index < listed ? read(3) : 0;
    store<u8>(lengths + load<u8>(LENGTH_ORDER + index), length);
  }
  // The meanings of literals serve here too: symbol n stands for n.
  if (!buildTable(lengthTable, LENGTH_BITS, lengths, 19, symbolMeanings)) {
    return Status.BadCode;
  }
  const end = lengths + symbols + distances;
  let at = lengths;
  while (at < end && !isPastEnd()) {
    const entry = load<u32>(lengthTable + ((peek() & 127) << 2));
    const symbol = entry >> 16;
    if (entry & IS_INVALID || (symbol == 16 && at == lengths)) break;
    read(entry & 0xff);
    if (symbol < 16) {
      store<u8>(at++, symbol);
      continue;
    }
    const count = symbol == 18 ? 11 + read(7) : 3 + read(symbol - 14);
    memory.fill(at, symbol == 16 ? load<u8>(at - 1) : 0, count);
    at += count;
  }
  if (at != end || load<u8>(lengths, 256) == 0) return Status.BadCode;
  return buildTables(symbols, distances);
}

/** The base in an entry plus the extra bits that follow its code. */
function valueOf(entry: u32, bits: u64): usize {
  const extra = (u32(bits) & ((1 << entry) - 1)) >> ((entry >> 8) & 15);
  return (entry >> 16) + extra;
}

function subtableIndex(link: u32, bits: u64): usize {
  return ((link >> 16) + (u32(bits) & ((1 << ((link >> 8) & 15)) - 1))) << 2;
}

function symbolEntry(bits: u64): u32 {
  return load<u32>(usize(bits & SYMBOL_MASK) << 2, symbolTable);
}

// @inline
function copyMatch(out: usize, distance: usize, end: usize): void {
  if (distance >= 16) {
    do {
      v128.store(out, v128.load(out - distance));
      v128.store(out, v128.load(out - distance, 16), 16);
      out += 32;
    } while (out < end);
    return;
  }
  const order = v128.load(distance << 4, patterns);
  const pattern = i8x16.swizzle(v128.load(out - distance), order);
  // The last byte of the row tells how much of a period is left over.
  const stride = 15 - usize(load<u8>(distance << 4, patterns + 15));
  do {
    v128.store(out, pattern);
    v128.store(out + stride, pattern);
    out += stride << 1;
  } while (out < end);
}

function decodeBlock(outputStart: usize, outputEnd: usize): Status {
  const inputLimit = inputEnd + 8;
  let out = output;
  // Only the low 6 bits of `count` are meaningful, which lets whole entries be
  // subtracted from it and used as shifts.
  let bits = load<u64>(input) >> usedBits;
  let count = 56 - usedBits;
  let at = input + 7;
  let status = Status.Ok;
  let entry = symbolEntry(bits);

  while (true) {
    if (out > outputEnd || at > inputLimit) break;
    // Tops up to 56 bits or more: three literals, or a length and a distance.
    bits |= load<u64>(at) << u64(count);
    at += 7 - ((count >> 3) & 7);
    count |= 56;

    if (entry & IS_LITERAL) {
      store<u8>(out++, entry >> 16);
      bits >>= u64(entry);
      count -= entry;
      entry = symbolEntry(bits);
      if (!(entry & IS_LITERAL)) continue;
      store<u8>(out++, entry >> 16);
      bits >>= u64(entry);
      count -= entry;
      entry = symbolEntry(bits);
      if (!(entry & IS_LITERAL)) continue;
      store<u8>(out++, entry >> 16);
      bits >>= u64(entry);
      count -= entry;
      entry = symbolEntry(bits);
      continue;
    }
    if (entry & (IS_SUBTABLE | IS_END | IS_INVALID)) {
      bits >>= u64(entry);
      count -= entry;
      if (entry & IS_SUBTABLE) {
        entry = load<u32>(subtableIndex(entry, bits), symbolTable);
        continue;
      }
      if (entry & IS_INVALID) status = Status.BadCode;
      break;
    }

    const length = valueOf(entry, bits);
    bits >>= u64(entry);
    count -= entry;
    entry = load<u32>(usize(bits & DISTANCE_MASK) << 2, distanceTable);
    if (entry & IS_SUBTABLE) {
      bits >>= u64(entry);
      count -= entry;
      entry = load<u32>(subtableIndex(entry, bits), distanceTable);
    }
    const distance = valueOf(entry, bits);
    bits >>= u64(entry);
    count -= entry;
    // An invalid code has the distance 0, which wraps around here.
    if (distance - 1 >= out - outputStart) {
      status = Status.BadDistance;
      break;
    }
    // All 64 bits were input, and at most 48 are gone.
    entry = symbolEntry(bits);
    copyMatch(out, distance, out + length);
    out += length;
  }

  count &= 63;
  input = at - ((count + 7) >> 3);
  usedBits = -count & 7;
  output = out;
  return out > outputEnd ? Status.Overflow : status;
}

/** Inflates one raw stream. `inflateInputEnd` and `inflateOutputEnd` tell how far. */
export function inflate(
  source: usize,
  sourceLength: usize,
  target: usize,
  targetLength: usize,
): Status {
  if (!prepared) prepare();
  input = source;
  usedBits = 0;
  inputEnd = source + sourceLength;
  output = target;
  const targetEnd = target + targetLength;
  let hasFixedCodes = false;
  while (true) {
    const isLast = read(1), type = read(2);
    let status = Status.Ok;
    if (type == 0) status = copyStored(targetEnd);
    else if (type == 3) status = Status.BadBlock;
    else {
      if (type == 2) status = readDynamicCodes();
      else if (!hasFixedCodes) status = useFixedCodes();
      hasFixedCodes = type == 1;
      if (status == Status.Ok) status = decodeBlock(target, targetEnd);
    }
    if (isPastEnd()) return Status.Truncated;
    if (status != Status.Ok || isLast) return status;
  }
}

export function inflateInputEnd(): usize {
  return input + usize(usedBits != 0);
}

export function inflateOutputEnd(): usize {
  return output;
}
