// Reads what `prototypes/write_pack.ts` and the engine's baker write.
import { ByteReader } from "../syntax/byte_reader.ts";
import { readSizedBlob } from "./blob.ts";
import { requireEnd } from "./faults.ts";
import { readList, readStringTable, readText } from "./lists.ts";

/** A prototype of a baked pack. */
export interface BakedPrototype {
  /** `Item`, `Critter`, a fixed type… */
  type: string;
  name: string;
  /** All its properties, inherited ones too. A view of the bytes that were read. */
  blob: Uint8Array;
}

/** One side's file of a pack's prototypes. */
export interface PrototypePack {
  /** The strings whose hashes its properties hold. */
  strings: string[];
  /** In the file's order. */
  prototypes: BakedPrototype[];
}

/**
 * Reads a `.fopro-bin-*` file of any side, whoever wrote it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const path = "tests/cases/outpost-baked/Protos/Protos.fopro-bin-server";
 * const { prototypes } = readPrototypePack(Deno.readFileSync(path));
 * assert.equal(prototypes.find(({ name }) => name === "crate")?.type, "Item");
 * ```
 *
 * @throws {InputError} If it is cut short or contradicts itself.
 */
export function readPrototypePack(bytes: Uint8Array): PrototypePack {
  const reader = new ByteReader(bytes);
  const strings = readStringTable(reader);
  const prototypes = readList(reader.u32(), () => readType(reader)).flat();
  requireEnd(reader);
  return { strings, prototypes };
}

function readType(reader: ByteReader): BakedPrototype[] {
  const length = reader.u32();
  const type = readText(reader, reader.u16());
  return readList(length, () => ({
    type,
    name: readText(reader, reader.u16()),
    blob: readSizedBlob(reader),
  }));
}
