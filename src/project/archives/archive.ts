import { malformed, overLimit } from "../../diagnostics/input_error.ts";
import { LIMITS } from "../../limits.ts";
import { extensionOf } from "../../syntax/paths.ts";
import { readUpTo } from "../read_file.ts";
import { arcanumDat, isArcanumDat } from "./arcanum_dat.ts";
import { fallout1Dat, isFallout1Dat } from "./fallout1_dat.ts";
import { fallout2Dat, isFallout2Dat } from "./fallout2_dat.ts";
import type { ArchiveBytes, ArchiveFormat, Listing, Member } from "./format.ts";
import { zip } from "./zip.ts";

/** Whichever is listed, the engine tries these in this order. */
export const ARCHIVE_EXTENSIONS = ["zip", "bos", "dat"];

const FORMATS: ArchiveFormat[] = [zip, fallout1Dat, fallout2Dat, arcanumDat];

export function listArchive(location: string): Listing {
  return withArchive(location, (archive) => {
    const format = extensionOf(location) === "dat" ? datFormatOf(archive) : zip;
    const listing = format.list(archive);
    const total = listing.members.reduce((sum, [, { size }]) => sum + size, 0);
    const limit = Math.max(
      archive.size * LIMITS.unpackRatio,
      LIMITS.inflatedBytes,
    );
    if (total > limit) {
      throw overLimit("The unpacked archive", total, limit, "bytes");
    }
    return listing;
  });
}

function datFormatOf(archive: ArchiveBytes): ArchiveFormat {
  if (isArcanumDat(archive)) return arcanumDat;
  if (isFallout2Dat(archive)) return fallout2Dat;
  if (isFallout1Dat(archive)) return fallout1Dat;
  throw malformed("No DAT directory: cut short, or not a DAT");
}

export function unpackMember(location: string, member: Member): Uint8Array {
  const format = FORMATS.find(({ name }) => name === member.format)!;
  return withArchive(location, (archive) => format.unpack(archive, member));
}

type OpenArchive = ArchiveBytes & { file: Deno.FsFile };

/** Set while `keepArchiveOpen` is in force. */
let held: { location?: string; archive?: OpenArchive } | undefined;

/** Until the result is called, members read in a row share one opening of their archive. */
export function keepArchiveOpen(): () => void {
  held = {};
  return () => {
    held?.archive?.file.close();
    held = undefined;
  };
}

function withArchive<T>(location: string, use: (bytes: ArchiveBytes) => T): T {
  if (held?.location === location) return use(held.archive!);
  const file = Deno.openSync(location);
  try {
    const size = file.seekSync(0, Deno.SeekMode.End);
    const archive: OpenArchive = {
      file,
      size,
      read: (...range) => readRange(file, size, ...range),
    };
    if (held) {
      held.archive?.file.close();
      held = { location, archive };
    }
    return use(archive);
  } finally {
    if (held?.archive?.file !== file) file.close();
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
  file.seekSync(offset, Deno.SeekMode.Start);
  const bytes = readUpTo(file, length);
  if (bytes.length < length) throw cutShort();
  return bytes;
}
