// Fallout 2's DAT: zlib streams, a directory, then its size and the file's.
import { unzlib } from "../../core/unzlib.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import type { ArchiveBytes, ArchiveFormat, Listing } from "./format.ts";
import { decodeName } from "./names.ts";

const FOOTER_BYTES = 8;
const STORED = 0;

export function isFallout2Dat(archive: ArchiveBytes): boolean {
  const { size } = archive;
  return size >= FOOTER_BYTES &&
    new ByteReader(archive.read(size - 4, 4)).u32() === size;
}

export const fallout2Dat: ArchiveFormat = {
  name: "fallout2-dat",

  list(archive) {
    const footerStart = archive.size - FOOTER_BYTES;
    const directorySize = new ByteReader(archive.read(footerStart, 4)).u32();
    const directory = archive.read(footerStart - directorySize, directorySize);
    const reader = new ByteReader(directory);
    const members: Listing["members"] = [];
    for (let left = reader.u32(); left > 0; left--) {
      members.push([decodeName(reader.take(reader.u32())), {
        format: this.name,
        method: reader.u8(),
        size: reader.u32(),
        packedSize: reader.u32(),
        offset: reader.u32(),
      }]);
    }
    return { members };
  },

  unpack(archive, { offset, packedSize, size, method }) {
    if (method === STORED) return archive.read(offset, size);
    return unzlib(archive.read(offset, packedSize), size);
  },
};
