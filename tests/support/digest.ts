import { createHash } from "node:crypto";
import { Buffer } from "node:buffer";
import { ByteReader } from "../../src/syntax/byte_reader.ts";

/** A baked file's SHA-256, as `baked.json` and `baked.sha256` have it. */
export function digestOf(location: string): string {
  const bytes = Deno.readFileSync(location);
  const isPack = location.includes(".fopro-bin-");
  return createHash("sha256").update(isPack ? sortRecords(bytes) : bytes)
    .digest("hex");
}

/** The engine writes prototypes in the order in which the system lists files. */
function sortRecords(pack: Uint8Array): Uint8Array {
  const reader = new ByteReader(pack);
  const sized = (field: "u16" | "u32") => {
    const start = reader.offset;
    reader.skip(reader[field]());
    return pack.subarray(start, reader.offset);
  };
  const list = (length: number, read: () => Uint8Array) =>
    Array.from({ length }, read);
  const strings = list(reader.u32(), () => sized("u32"));
  const types = list(reader.u32(), () => {
    const count = reader.u32(), name = sized("u16");
    const records = list(
      count,
      () => Buffer.concat([sized("u16"), sized("u32")]),
    );
    return Buffer.concat([name, ...records.sort(Buffer.compare)]);
  });
  const rest = reader.take(reader.remaining);
  return Buffer.concat([...strings, ...types.sort(Buffer.compare), rest]);
}
