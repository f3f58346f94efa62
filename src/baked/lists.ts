// The counted lists and texts of baked maps and prototype packs.
import type { ByteReader } from "../syntax/byte_reader.ts";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Grows only as elements are read, so that a wrong count allocates nothing. */
export function readList<T>(length: number, readElement: () => T): T[] {
  const list = [];
  while (list.length < length) list.push(readElement());
  return list;
}

export function readText(reader: ByteReader, length: number): string {
  return utf8.decode(reader.take(length));
}

export function readStringTable(reader: ByteReader): string[] {
  return readList(reader.u32(), () => readText(reader, reader.u32()));
}
