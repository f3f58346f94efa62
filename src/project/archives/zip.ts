// ZIP, and Fallout Tactics' BOS, which is the same (PKWARE's APPNOTE, 4.3).
// The directory is read here because fflate lists neither a member's offset nor
// its checksum, and needs the whole archive in memory to list anything.
import { withScratch } from "../../core/core.ts";
import { inflateRaw } from "../../core/inflate.ts";
import { InputError, malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import type { ArchiveBytes, ArchiveFormat, Listing } from "./format.ts";

const END_SIGNATURE = 0x06054b50, ENTRY_SIGNATURE = 0x02014b50;
const END_BYTES = 22, LOCATOR_BYTES = 20, LOCAL_HEADER_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
/** A field with this value is found in the ZIP64 records. */
const WIDE = 0xffffffff;
const STORED = 0, DEFLATED = 8, ENCRYPTED = -1;
const decoder = new TextDecoder();

export const zip: ArchiveFormat = {
  name: "zip",

  list(archive) {
    const reader = new ByteReader(readDirectory(archive));
    const members: Listing["members"] = [];
    while (reader.remaining > 0) members.push(readEntry(reader));
    return { members };
  },

  unpack(archive, { offset, packedSize, size, method, crc }) {
    if (method !== STORED && method !== DEFLATED) {
      const cause = method === ENCRYPTED ? "encrypted" : `of method ${method}`;
      const hint = "Pack the archive with Deflate and no password";
      throw new InputError(`The member is ${cause}`, undefined, hint);
    }
    const header = new ByteReader(archive.read(offset, LOCAL_HEADER_BYTES));
    const skipped = header.seek(26).u16() + header.u16();
    const start = offset + LOCAL_HEADER_BYTES + skipped;
    const packed = archive.read(start, method === STORED ? size : packedSize);
    return withScratch((core) => {
      const stream = { address: core.store(packed), length: packedSize };
      const data = method === STORED
        ? stream.address
        : inflateRaw(core, stream, size);
      if (core.kernels.crc32(data, size) >>> 0 !== crc) {
        throw malformed("The member fails its CRC-32 checksum");
      }
      return core.bytes.slice(data, data + size);
    });
  },
};

function readDirectory(archive: ArchiveBytes): Uint8Array {
  const length = Math.min(archive.size, END_BYTES + LONGEST_COMMENT);
  const tailStart = archive.size - length;
  const tail = new ByteReader(archive.read(tailStart, length));
  let end = length - END_BYTES;
  while (end >= 0 && tail.seek(end).u32() !== END_SIGNATURE) end--;
  if (end < 0) throw malformed("No ZIP directory: cut short, or not a ZIP");
  const size = tail.seek(end + 12).u32(), offset = tail.u32();
  if (size !== WIDE && offset !== WIDE) return archive.read(offset, size);

  const locator = archive.read(tailStart + end - LOCATOR_BYTES, LOCATOR_BYTES);
  const wideEnd = Number(new ByteReader(locator).seek(8).u64());
  const wide = new ByteReader(archive.read(wideEnd + 40, 16));
  const wideSize = Number(wide.u64());
  return archive.read(Number(wide.u64()), wideSize);
}

function readEntry(reader: ByteReader): Listing["members"][number] {
  const start = reader.offset;
  if (reader.u32() !== ENTRY_SIGNATURE) {
    throw malformed(`The ZIP directory is damaged, ${start} bytes in`);
  }
  const isEncrypted = (reader.seek(start + 8).u16() & 1) !== 0;
  const method = reader.u16();
  const crc = reader.seek(start + 16).u32();
  let packedSize = reader.u32(), size = reader.u32();
  const nameLength = reader.u16(), extraLength = reader.u16();
  const commentLength = reader.u16();
  let offset = reader.seek(start + 42).u32();
  const path = decoder.decode(reader.take(nameLength));
  const next = reader.offset + extraLength + commentLength;
  if (size === WIDE || packedSize === WIDE || offset === WIDE) {
    while (reader.u16() !== 1) reader.skip(reader.u16());
    reader.skip(2);
    if (size === WIDE) size = Number(reader.u64());
    if (packedSize === WIDE) packedSize = Number(reader.u64());
    if (offset === WIDE) offset = Number(reader.u64());
  }
  reader.seek(next);
  return [path, {
    format: zip.name,
    offset,
    packedSize,
    size,
    method: isEncrypted ? ENCRYPTED : method,
    crc,
  }];
}
