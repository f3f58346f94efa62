// ZIP, and Fallout Tactics' BOS, which is the same (PKWARE's APPNOTE, 4.3).
// The directory is read here because fflate lists neither a member's offset nor
// its checksum, and needs the whole archive in memory to list anything.
import { withScratch } from "../../core/core.ts";
import { inflateRaw } from "../../core/inflate.ts";
import { InputError, malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import { slicerOf } from "../../syntax/encoding.ts";
import type { ArchiveBytes, ArchiveFormat, Listing } from "./format.ts";
import { decodeName } from "./names.ts";

const END_SIGNATURE = 0x06054b50, ENTRY_SIGNATURE = 0x02014b50;
const LOCATOR_SIGNATURE = 0x07064b50;
const END_BYTES = 22, LOCATOR_BYTES = 20, LOCAL_HEADER_BYTES = 30;
const ENTRY_BYTES = 46, LONGEST_COMMENT = 0xffff;
/** A field with this value is found in the ZIP64 records. */
const WIDE = 0xffffffff, WIDE_FIELDS_ID = 1;
const STORED = 0, DEFLATED = 8, ENCRYPTED = -1;
const FOLDER_ATTRIBUTE = 0x10;

export const zip: ArchiveFormat = {
  name: "zip",

  list(archive) {
    const { directory, shift } = readDirectory(archive);
    const reader = new ByteReader(directory);
    const nameAt = slicerOf(
      directory,
      (start, end) => decodeName(directory.subarray(start, end)),
    );
    const members: Listing["members"] = [];
    while (reader.remaining > 0) readEntry(reader, nameAt, shift, members);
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

/** Adds the next entry to `members`, unless it is a folder's. */
function readEntry(
  reader: ByteReader,
  nameAt: (start: number, end: number) => string,
  shift: number,
  members: Listing["members"],
): void {
  const { view } = reader, start = reader.skip(ENTRY_BYTES);
  if (view.getUint32(start, true) !== ENTRY_SIGNATURE) {
    throw malformed(`The ZIP directory is damaged, ${start} bytes in`);
  }
  let packedSize = view.getUint32(start + 20, true);
  let size = view.getUint32(start + 24, true);
  let offset = view.getUint32(start + 42, true);
  const nameStart = reader.skip(view.getUint16(start + 28, true));
  const extraStart = reader.skip(
    view.getUint16(start + 30, true) + view.getUint16(start + 32, true),
  );
  if (size === WIDE || packedSize === WIDE || offset === WIDE) {
    const extra = new ByteReader(reader.bytes).seek(extraStart);
    while (extra.u16() !== WIDE_FIELDS_ID) extra.skip(extra.u16());
    extra.skip(2);
    if (size === WIDE) size = Number(extra.u64());
    if (packedSize === WIDE) packedSize = Number(extra.u64());
    if (offset === WIDE) offset = Number(extra.u64());
  }
  if (view.getUint8(start + 38) & FOLDER_ATTRIBUTE) return;
  const isEncrypted = view.getUint8(start + 8) & 1;
  members.push([nameAt(nameStart, extraStart), {
    format: zip.name,
    offset: offset + shift,
    packedSize,
    size,
    method: isEncrypted ? ENCRYPTED : view.getUint16(start + 10, true),
    crc: view.getUint32(start + 16, true),
  }]);
}
