/** An archive's file, read a piece at a time: they run to hundreds of MB. */
export interface ArchiveBytes {
  size: number;
  /** @throws {InputError} If the range is not all inside the file. */
  read(offset: number, length: number): Uint8Array;
}

/** Where a member's data is, and how it is packed. Plain data. */
export interface Member {
  format: string;
  offset: number;
  packedSize: number;
  size: number;
  /** The format's own number for its packing. */
  method: number;
  crc?: number;
}

export interface Listing {
  /** Paths are as the archive spells them. */
  members: [path: string, member: Member][];
  /** What the engine does with this archive, if it does not read it rightly. */
  misread?: string;
}

/** Both functions throw an `InputError` for a damaged archive. */
export interface ArchiveFormat {
  name: string;
  list(archive: ArchiveBytes): Listing;
  unpack(archive: ArchiveBytes, member: Member): Uint8Array;
}
