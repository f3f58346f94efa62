// ZIP, and Fallout Tactics' BOS, which is the same (PKWARE's APPNOTE, 4.3).
// The directory is read here because fflate lists neither a member's offset nor
// its checksum, and needs the whole archive in memory to list anything.
import { withScratch } from "../../core/core.ts";
import { inflateRaw } from "../../core/inflate.ts";
import { InputError, malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import type { ArchiveBytes, ArchiveFormat, Listing } from "./format.ts";
import { decodeName } from "./names.ts";

const END_SIGNATURE = 0x06054b50, ENTRY_SIGNATURE = 0x02014b50;
const LOCATOR_SIGNATURE = 0x07064b50;
const END_BYTES = 22, LOCATOR_BYTES = 20, LOCAL_HEADER_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
/** A field with this value is found in the ZIP64 records. */
const WIDE = 0xffffffff, WIDE_FIELDS_ID = 1;
const STORED = 0, DEFLATED = 8, ENCRYPTED = -1;
const FOLDER_ATTRIBUTE = 0x10;

export const zip: ArchiveFormat = {
  name: "zip",

  list(archive) {
    const { directory, shift } = readDirectory(archive);
    const reader = new ByteReader(directory);
    const members: Listing["members"] = [];
    while (reader.remaining > 0) {
      const { path, member, isFolder } = readEntry(reader, shift);
      if (!isFolder) members.push([path, member]);
    }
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
      return core.copyOut(data, size);
    });
  },
};

/** `shift` is the length of what was put before the archive, such as a program. */
function readDirectory(archive: ArchiveBytes) {
  const tailBytes = LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT;
  const tailStart = Math.max(0, archive.size - tailBytes);
  const tail = new ByteReader(
    archive.read(tailStart, archive.size - tailStart),
  );
  let end = tail.remaining - END_BYTES;
  while (end >= 0 && tail.seek(end).u32() !== END_SIGNATURE) end--;
  if (end < 0) throw malformed("No ZIP directory: cut short, or not a ZIP");

  const locator = end - LOCATOR_BYTES;
  if (locator >= 0 && tail.seek(locator).u32() === LOCATOR_SIGNATURE) {
    const wideEnd = Number(tail.seek(locator + 8).u64());
    const wide = new ByteReader(archive.read(wideEnd + 40, 16));
    const size = Number(wide.u64());
    return { directory: archive.read(Number(wide.u64()), size), shift: 0 };
  }
  const size = tail.seek(end + 12).u32(), start = tailStart + end - size;
  return { directory: archive.read(start, size), shift: start - tail.u32() };
}

function readEntry(reader: ByteReader, shift: number) {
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
  const isFolder = (reader.seek(start + 38).u32() & FOLDER_ATTRIBUTE) !== 0;
  let offset = reader.u32();
  const path = decodeName(reader.take(nameLength));
  const extraStart = reader.skip(extraLength + commentLength);
  if (size === WIDE || packedSize === WIDE || offset === WIDE) {
    const extra = new ByteReader(reader.bytes).seek(extraStart);
    while (extra.u16() !== WIDE_FIELDS_ID) extra.skip(extra.u16());
    extra.skip(2);
    if (size === WIDE) size = Number(extra.u64());
    if (packedSize === WIDE) packedSize = Number(extra.u64());
    if (offset === WIDE) offset = Number(extra.u64());
  }
  const member = {
    format: zip.name,
    offset: offset + shift,
    packedSize,
    size,
    method: isEncrypted ? ENCRYPTED : method,
    crc,
  };
  return { path, member, isFolder };
}
