// Fallout 2's DAT: zlib streams, a directory, then its size and the file's.
import { withScratch } from "../../core/core.ts";
import { inflateZlib } from "../../core/inflate.ts";
import { malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import type { ArchiveFormat, Listing } from "./format.ts";

const FOOTER_BYTES = 8;
const STORED = 0;
const decoder = new TextDecoder();

export const fallout2Dat: ArchiveFormat = {
  name: "fallout2-dat",

  list(archive) {
    const footerStart = archive.size - FOOTER_BYTES;
    const footer = new ByteReader(archive.read(footerStart, FOOTER_BYTES));
    const directorySize = footer.u32();
    if (footer.u32() !== archive.size) {
      throw malformed("No DAT directory: cut short, or not a DAT");
    }
    const directory = archive.read(footerStart - directorySize, directorySize);
    const reader = new ByteReader(directory);
    const members: Listing["members"] = [];
    for (let left = reader.u32(); left > 0; left--) {
      members.push([decoder.decode(reader.take(reader.u32())), {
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
    return withScratch((core) => {
      const address = core.store(archive.read(offset, packedSize));
      const data = inflateZlib(core, { address, length: packedSize }, size);
      return core.bytes.slice(data, data + size);
    });
  },
};
