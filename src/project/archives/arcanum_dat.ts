// Arcanum's DAT: zlib streams, a directory, then a footer that ends with `1TAD`,
// the size of all names, and the size of the directory and footer together.
import { ByteReader } from "../../syntax/byte_reader.ts";
import { fallout2Dat } from "./fallout2_dat.ts";
import type { ArchiveBytes, ArchiveFormat, Listing } from "./format.ts";
import { decodeName } from "./names.ts";

const SIGNATURE = "1TAD", SIGNATURE_FROM_END = 12;
const IS_PACKED = 2, IS_FOLDER = 0x400;

export function isArcanumDat(archive: ArchiveBytes): boolean {
  const start = archive.size - SIGNATURE_FROM_END;
  return start >= 0 &&
    String.fromCharCode(...archive.read(start, 4)) === SIGNATURE;
}

export const arcanumDat: ArchiveFormat = {
  name: "arcanum-dat",

  list(archive) {
    const size = new ByteReader(archive.read(archive.size - 4, 4)).u32();
    const reader = new ByteReader(archive.read(archive.size - size, size));
    const members: Listing["members"] = [];
    for (let left = reader.u32(); left > 0; left--) {
      const path = decodeName(reader.take(reader.u32())).replace(/\0$/, "");
      reader.skip(4); // Where the name lay in the packer's memory.
      const flags = reader.u32();
      const member = {
        format: this.name,
        method: flags & IS_PACKED,
        size: reader.u32(),
        packedSize: reader.u32(),
        offset: reader.u32(),
      };
      if (!(flags & IS_FOLDER)) members.push([path, member]);
    }
    const misread =
      "The engine keeps the NUL that ends each name in an Arcanum DAT, and so bakes none of its files";
    return { members, misread };
  },

  unpack: fallout2Dat.unpack,
};
