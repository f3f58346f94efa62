// Mutation that reaches behind checksums, compression and the syntax of JSON.
import { Buffer } from "node:buffer";
import { crc32, deflateSync, inflateRawSync, inflateSync } from "node:zlib";
import { join, u32 } from "../../tests/sprites/writers/fields.ts";
import { chunk } from "../../tests/sprites/writers/png.ts";
import type { Mutate, Random } from "./target.ts";

const JSON_SCALAR = /"(?:[^"\\]|\\.)*"|\d+/g;
const OTHER_VALUES = ["null", "true", "-1", "0.5", "1e99", "[]", "{}", '[""]'];
const INFLATING = { maxOutputLength: 1 << 20 };

/** `undefined` if the data is too damaged for it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Changes the file and mends each chunk's CRC, or changes the inflated rows. */
export function mutatePng(
  bytes: Uint8Array,
  mutate: Mutate,
  random: Random,
): Uint8Array {
  const inRows = random(3) === 0;
  const file = Buffer.from(inRows ? bytes : mutate(bytes));
  const parts: Uint8Array[] = [file.subarray(0, 8)];
  let at = 8;
  while (at + 12 <= file.length) {
    const end = at + 8 + file.readUInt32BE(at);
    if (end + 4 > file.length) break;
    const type = file.toString("latin1", at + 4, at + 8);
    const body = file.subarray(at + 8, end);
    const rows = inRows && type === "IDAT" &&
      attempt(() => inflateSync(body, INFLATING));
    parts.push(chunk(type, rows ? deflateSync(mutate(rows)) : body));
    at = end + 4;
  }
  return join(...parts, file.subarray(at));
}

/** Changes the file, and mends the directory's CRC of each member that unpacks. */
export function mutateZip(bytes: Uint8Array, mutate: Mutate): Uint8Array {
  const file = Buffer.from(mutate(bytes));
  for (let at = 0; (at = file.indexOf("PK\x01\x02", at + 1)) > 0;) {
    attempt(() => {
      const local = file.readUInt32LE(at + 42);
      const start = local + 30 + file.readUInt16LE(local + 26) +
        file.readUInt16LE(local + 28);
      const packed = file.subarray(start, start + file.readUInt32LE(at + 20));
      const isStored = file.readUInt16LE(at + 10) === 0;
      const data = isStored ? packed : inflateRawSync(packed, INFLATING);
      file.writeUInt32LE(crc32(data), at + 16);
    });
  }
  return new Uint8Array(file);
}

/** Changes a BAM or a MOS; a compressed one, in what it inflates to. */
export function mutateInfinity(bytes: Uint8Array, mutate: Mutate): Uint8Array {
  const inner = bytes[3] === "C".charCodeAt(0) &&
    attempt(() => inflateSync(bytes.subarray(12), INFLATING));
  if (!inner) return mutate(bytes);
  const changed = mutate(inner);
  return join(bytes.subarray(0, 8), u32(changed.length), deflateSync(changed));
}

/** Changes one key or value, and leaves the text JSON. */
export function mutateJson(
  bytes: Uint8Array,
  mutate: Mutate,
  random: Random,
): Uint8Array {
  const text = Buffer.from(bytes).toString();
  let left = random(text.match(JSON_SCALAR)?.length ?? 0);
  return Buffer.from(text.replace(JSON_SCALAR, (old) => {
    if (left-- !== 0) return old;
    if (random(5) === 0) return OTHER_VALUES[random(OTHER_VALUES.length)];
    const inner = mutate(Buffer.from(old.replace(/^"|"$/g, "")));
    return JSON.stringify(Buffer.from(inner).toString());
  }));
}
