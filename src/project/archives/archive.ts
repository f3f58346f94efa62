import { malformed, overLimit } from "../../diagnostics/input_error.ts";
import { LIMITS } from "../../limits.ts";
import { extensionOf } from "../../syntax/paths.ts";
import { arcanumDat, isArcanumDat } from "./arcanum_dat.ts";
import { ArchiveFile } from "./archive_file.ts";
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
    const total = listing.members.reduce(
      (sum, listed) => sum + listed[1].size,
      0,
    );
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

const WINDOW_BYTES = 64 << 10;

/** Set while `keepArchiveOpen` is in force. */
let held: { window: Uint8Array; archive?: ArchiveFile } | undefined;

/** Until the result is called, members read in a row share one opening of their archive. */
export function keepArchiveOpen(): () => void {
  held = { window: new Uint8Array(WINDOW_BYTES) };
  return () => {
    held?.archive?.close();
    held = undefined;
  };
}

function withArchive<T>(location: string, use: (bytes: ArchiveBytes) => T): T {
  if (held?.archive?.location === location) return use(held.archive);
  const archive = new ArchiveFile(location, held?.window);
  if (held) {
    held.archive?.close();
    return use(held.archive = archive);
  }
  try {
    return use(archive);
  } finally {
    archive.close();
  }
}
