// Lists of prototypes and placements, each from `entity` to `end`. An entity
// that does not have the `Reach` asked for is left out.
import { writeBlob } from "./blob.ts";
import { commit, reserve, writeText, writeWord } from "./output.ts";
import { meshOf, PLACED_BYTES } from "./placements.ts";
import { Entity, ENTITY_WORDS, Reach, Template } from "./protocol/entities.ts";
import { Placed } from "./protocol/placements.ts";
import { writePlacementBlob } from "./samples.ts";
import { listStringsOf } from "./string_table.ts";
import { symbolRow } from "./symbols.ts";

const ENTITY_BYTES: usize = ENTITY_WORDS * 4;

function reaches(entity: usize, reach: Reach): bool {
  return load<Reach>(entity, Entity.Reach * 4) >= reach;
}

function nameOf(entity: usize): i32 {
  return load<i32>(load<usize>(entity, Entity.Template * 4), Template.Name * 4);
}

/**
 * Makes an entity with no patches of each row of a map's table. `origins` has
 * two words for each origin: its template and its `Reach`.
 */
export function enterPlacements(
  row: usize,
  id: usize,
  numbers: usize,
  origins: usize,
  entity: usize,
  end: usize,
): void {
  for (; entity < end; entity += ENTITY_BYTES, row += PLACED_BYTES, id += 8) {
    const origin = origins + (load<usize>(row, Placed.Origin * 4) << 3);
    store<u64>(entity, load<u64>(origin), Entity.Template * 4);
    store<u64>(entity, 0, Entity.Own * 4);
    store<u64>(entity, load<u64>(id), Entity.IdLow * 4);
    store<i32>(entity, load<i32>(row, Placed.HexEntry * 4), Entity.HasHex * 4);
    store<i32>(entity, load<i32>(row, Placed.Hex * 4), Entity.Hex * 4);
    store<usize>(entity, meshOf(row, numbers), Entity.Mesh * 4);
  }
}

export function listStrings(
  layout: usize,
  entity: usize,
  end: usize,
  reach: Reach,
): void {
  for (; entity < end; entity += ENTITY_BYTES) {
    if (reaches(entity, reach)) listStringsOf(layout, entity);
  }
}

/** Of each, its id after a 16-bit size, and its blob. */
export function writePrototypes(
  layout: usize,
  entity: usize,
  end: usize,
): void {
  for (; entity < end; entity += ENTITY_BYTES) {
    writeText(nameOf(entity), 2);
    writeBlob(layout, entity, 0);
  }
}

/** Their count; then of each, its id, the hash of its prototype's, and its blob. */
export function writePlacements(
  layout: usize,
  entity: usize,
  end: usize,
  reach: Reach,
): void {
  let count = 0;
  for (let at = entity; at < end; at += ENTITY_BYTES) {
    count += i32(reaches(at, reach));
  }
  writeWord(count);
  for (; entity < end; entity += ENTITY_BYTES) {
    if (!reaches(entity, reach)) continue;
    const out = reserve(16);
    store<u64>(out, load<u64>(entity, Entity.IdLow * 4));
    store<u64>(out, load<u64>(symbolRow(nameOf(entity))), 8);
    commit(out + 16);
    writePlacementBlob(layout, entity);
  }
}
