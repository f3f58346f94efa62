// All the properties of one prototype or placement.
//
//   blob = u32 plain size, u8 0, run…, u32 0, u32 0, u32 count, u32-sized value…
//   run  = u32 start, u32 length, bytes; plain data outside the runs is zero
import type { ByteReader } from "../syntax/byte_reader.ts";
import { faultAt } from "./faults.ts";

/** Hears of a blob's parts. Their bytes are views. */
export interface BlobVisitor {
  run(start: number, bytes: Uint8Array): void;
  /** A value of variable size that is not empty. */
  complex(index: number, bytes: Uint8Array): void;
}

/** What a blob says of the layout that it was written for. */
export interface BlobShape {
  plainSize: number;
  complexCount: number;
}

/** Moves past a blob, checking all that can be checked without a schema. */
export function scanBlob(reader: ByteReader, visitor?: BlobVisitor): BlobShape {
  const plainSize = reader.u32();
  if (reader.u8() !== 0) {
    const message = "The properties are stored as a difference, not whole";
    throw faultAt(reader.offset - 1, message);
  }
  for (;;) {
    const start = reader.u32(), length = reader.u32();
    if (start === 0 && length === 0) break;
    if (start + length > plainSize) {
      const run = `A run from ${start} to ${start + length}`;
      const message = `${run} leaves the ${plainSize} bytes of plain data`;
      throw faultAt(reader.offset - 8, message);
    }
    if (visitor) visitor.run(start, reader.take(length));
    else reader.skip(length);
  }
  const complexCount = reader.u32();
  for (let index = 0; index < complexCount; index++) {
    const size = reader.u32();
    if (visitor && size > 0) visitor.complex(index, reader.take(size));
    else reader.skip(size);
  }
  return { plainSize, complexCount };
}

/** A sound blob after its size, as a view. */
export function readSizedBlob(reader: ByteReader): Uint8Array {
  const size = reader.u32(), start = reader.offset;
  scanBlob(reader);
  const taken = reader.offset - start;
  if (taken !== size) {
    const message = `Properties of ${taken} bytes are said to have ${size}`;
    throw faultAt(start - 4, message);
  }
  return reader.bytes.subarray(start, reader.offset);
}
