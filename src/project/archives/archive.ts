import { malformed, overLimit } from "../../diagnostics/input_error.ts";
import { LIMITS } from "../../limits.ts";
import { extensionOf } from "../../syntax/paths.ts";
import { fallout2Dat } from "./fallout2_dat.ts";
import type { ArchiveBytes, ArchiveFormat, Listing, Member } from "./format.ts";
import { zip } from "./zip.ts";

/** Whichever is listed, the engine tries these in this order. */
export const ARCHIVE_EXTENSIONS = ["zip", "bos", "dat"];

const FORMATS: ArchiveFormat[] = [zip, fallout2Dat];

export function listArchive(location: string): Listing {
  return withArchive(location, (archive) => {
    const format = extensionOf(location) === "dat" ? fallout2Dat : zip;
    return format.list(archive);
  });
}

export function unpackMember(location: string, member: Member): Uint8Array {
  const format = FORMATS.find(({ name }) => name === member.format)!;
  return withArchive(location, (archive) => format.unpack(archive, member));
}

function withArchive<T>(location: string, use: (bytes: ArchiveBytes) => T): T {
  const file = Deno.openSync(location);
  try {
    const size = file.seekSync(0, Deno.SeekMode.End);
    return use({ size, read: (...range) => readRange(file, size, ...range) });
  } finally {
    file.close();
  }
}

function readRange(
  file: Deno.FsFile,
  size: number,
  offset: number,
  length: number,
): Uint8Array {
  const cutShort = () =>
    malformed(`The archive lacks the ${length} bytes due at offset ${offset}`);
  if (offset < 0 || offset + length > size) throw cutShort();
  if (length > LIMITS.inflatedBytes) {
    throw overLimit("The member", length, LIMITS.inflatedBytes, "bytes");
  }
  const bytes = new Uint8Array(length);
  file.seekSync(offset, Deno.SeekMode.Start);
  for (let done = 0; done < length;) {
    const read = file.readSync(done === 0 ? bytes : bytes.subarray(done));
    if (read === null) throw cutShort();
    done += read;
  }
  return bytes;
}
