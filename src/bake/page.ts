// page = JSON, then each blob, all after their 32-bit sizes
import { newBytes } from "../core/transient.ts";
import { ByteReader } from "../syntax/byte_reader.ts";

/** A piece of the cache. What most runs never look at goes in `blobs`, unparsed. */
export interface Page<Data> {
  data: Data;
  blobs: Uint8Array[];
}

export function encodePage({ data, blobs }: Page<unknown>): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(data));
  const size = blobs.reduce(
    (sum, blob) => sum + 4 + blob.length,
    4 + json.length,
  );
  const bytes = newBytes(size),
    view = new DataView(bytes.buffer, bytes.byteOffset);
  let at = 0;
  const sized = (part: Uint8Array) => {
    view.setUint32(at, part.length, true);
    bytes.set(part, at + 4);
    at += 4 + part.length;
  };
  sized(json);
  blobs.forEach(sized);
  return bytes;
}

/** The blobs are views of `bytes`. */
export function decodePage<Data>(bytes: Uint8Array): Page<Data> {
  const reader = new ByteReader(bytes);
  const data = JSON.parse(new TextDecoder().decode(reader.take(reader.u32())));
  const blobs = [];
  while (reader.remaining > 0) blobs.push(reader.take(reader.u32()));
  return { data, blobs };
}

/** A copy of a blob that was made of a `Float64Array`. */
export function numbersIn(blob: Uint8Array): Float64Array {
  return new Float64Array(blob.slice().buffer);
}
