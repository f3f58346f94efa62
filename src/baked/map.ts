// Reads what `maps/map_writer.ts` and the engine's baker write.
import { ByteReader } from "../syntax/byte_reader.ts";
import { readSizedBlob } from "./blob.ts";
import { faultAt, requireEnd } from "./faults.ts";
import { readList, readStringTable } from "./lists.ts";

/** `FOMB`. No file without a header has this many strings. */
const HEADER_MAGIC = 0x424d4f46;
const HEADER_VERSION = 1;

/** A critter or an item of a baked map. */
export interface BakedPlacement {
  id: bigint;
  /** The hash of its prototype's id, which only a prototype pack spells out. */
  prototypeHash: bigint;
  /** All its properties, inherited ones too. A view of the bytes that were read. */
  blob: Uint8Array;
}

/** One side's file of a map. */
export interface BakedMap {
  /** Whether it starts with `FOMB`, as from engine revision 2026-10 on. */
  hasHeader: boolean;
  /** The strings whose hashes its properties hold. */
  strings: string[];
  /** None on the client. */
  critters: BakedPlacement[];
  items: BakedPlacement[];
}

/**
 * Reads a `.fomap-bin-server` or `.fomap-bin-client` file, whoever wrote it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const path = "tests/cases/outpost-baked/Maps/yard.fomap-bin-server";
 * const { critters } = readBakedMap(Deno.readFileSync(path), "server");
 * assert.ok(critters.every(({ id }) => id > 0n));
 * ```
 *
 * @throws {InputError} If it is cut short or contradicts itself.
 */
export function readBakedMap(
  bytes: Uint8Array,
  side: "server" | "client",
): BakedMap {
  const reader = new ByteReader(bytes);
  const hasHeader = readHeader(reader);
  const strings = readStringTable(reader);
  const critters = side === "server" ? readPlacements(reader) : [];
  const items = readPlacements(reader);
  requireEnd(reader);
  return { hasHeader, strings, critters, items };
}

function readHeader(reader: ByteReader): boolean {
  if (reader.u32() !== HEADER_MAGIC) {
    reader.seek(0);
    return false;
  }
  const version = reader.u32();
  if (version === HEADER_VERSION) return true;
  throw faultAt(4, `The version is ${version}, not ${HEADER_VERSION}`);
}

function readPlacements(reader: ByteReader): BakedPlacement[] {
  return readList(reader.u32(), () => ({
    id: BigInt.asIntN(64, reader.u64()),
    prototypeHash: reader.u64(),
    blob: readSizedBlob(reader),
  }));
}
