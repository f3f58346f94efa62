// Fallout 1's DAT: a big-endian directory of folders, then LZSS or plain members.
import { withScratch } from "../../core/core.ts";
import { malformed, overLimit } from "../../diagnostics/input_error.ts";
import { LIMITS } from "../../limits.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import type { ArchiveBytes, ArchiveFormat, Listing } from "./format.ts";
import { decodeName } from "./names.ts";

const STORED = 0x20, LZSS_BLOCKS = 0x40;
/** After each count: three fields that only the game's allocator uses. */
const UNUSED_BYTES = 12;
/** The directory has no stated size. This is ten times that of the game's own. */
const LONGEST_DIRECTORY = 8 << 20;
const IS_PLAIN_BLOCK = 0x8000;
/** No block is denser: eight matches of 18 bytes in 17. */
const BEST_RATIO = 9;

/** It has no signature, but starts with a count of folders that is not absurd. */
export function isFallout1Dat(archive: ArchiveBytes): boolean {
  if (archive.size < 4) return false;
  const folders = new ByteReader(archive.read(0, 4), "big").u32();
  return folders > 0 && folders <= 0xffff;
}

export const fallout1Dat: ArchiveFormat = {
  name: "fallout1-dat",

  list(archive) {
    const head = archive.read(0, Math.min(archive.size, LONGEST_DIRECTORY));
    const reader = new ByteReader(head, "big");
    const readName = () => decodeName(reader.take(reader.u8()));
    const readList = <T>(readOne: () => T) => {
      const length = reader.u32(), list = [];
      reader.skip(UNUSED_BYTES);
      while (list.length < length) list.push(readOne());
      return list;
    };
    const members = readList(readName).flatMap((folder) =>
      readList((): Listing["members"][number] => {
        const name = readName(), start = reader.offset, method = reader.u32();
        if (method !== STORED && method !== LZSS_BLOCKS) {
          throw malformed(`The DAT directory is damaged at offset ${start}`);
        }
        const offset = reader.u32(), size = reader.u32(), packed = reader.u32();
        const packedSize = method === STORED ? size : packed;
        return [
          folder === "." ? name : `${folder}\\${name}`,
          { format: this.name, offset, packedSize, size, method },
        ];
      })
    );
    return { members, misread: "The engine refuses a Fallout 1 DAT" };
  },

  unpack(archive, { offset, packedSize, size, method }) {
    if (size > LIMITS.inflatedBytes) {
      throw overLimit("The member", size, LIMITS.inflatedBytes, "bytes");
    }
    const packed = archive.read(offset, packedSize);
    return method === STORED ? packed : unpackBlocks(packed, size);
  },
};

function unpackBlocks(packed: Uint8Array, size: number): Uint8Array {
  if (size > packed.length * BEST_RATIO) {
    throw malformed(`Compressed data is too short to hold ${size} bytes`);
  }
  const reader = new ByteReader(packed, "big");
  return withScratch((core) => {
    const source = core.store(packed), start = core.allocate(size);
    for (let done = 0; done < size;) {
      const { offset } = reader, header = reader.u16();
      const isPlain = header >= IS_PLAIN_BLOCK;
      const length = isPlain ? plainLength(header, reader.remaining) : header;
      const block = source + reader.skip(length), room = size - done;
      const written = isPlain
        ? length
        : core.kernels.unpackLzss(block, length, start + done, room);
      if (written <= 0 || written > room) {
        throw malformed(`Compressed data is damaged, ${offset} bytes in`);
      }
      if (isPlain) core.bytes.copyWithin(start + done, block, block + length);
      done += written;
    }
    return core.copyOut(start, size);
  });
}

/**
 * Packers mark a plain block by setting its length's top bit, or by negating the
 * length. The two readings lie on either side of 16 KiB, the usual block.
 */
function plainLength(header: number, remaining: number): number {
  const readings = [header - IS_PLAIN_BLOCK, 2 * IS_PLAIN_BLOCK - header];
  return readings.includes(remaining) ? remaining : Math.min(...readings);
}
