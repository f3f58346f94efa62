// Lists of prototypes and placements, each from `entity` to `end`. An entity
// that does not have the `Reach` asked for is left out.
import { writeBlob } from "./blob.ts";
import { commit, reserve, writeText, writeWord } from "./output.ts";
import { Entity, ENTITY_WORDS, Reach } from "./protocol/entities.ts";
import { listStringsOf } from "./string_table.ts";
import { symbolRow } from "./symbols.ts";

const ENTITY_BYTES: usize = ENTITY_WORDS * 4;

function reaches(entity: usize, reach: Reach): bool {
  return load<Reach>(entity, Entity.Reach * 4) >= reach;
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
    writeText(load<i32>(entity, Entity.Name * 4), 2);
    writeBlob(layout, entity);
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
    store<u64>(
      out,
      load<u64>(symbolRow(load<i32>(entity, Entity.Name * 4))),
      8,
    );
    commit(out + 16);
    writeBlob(layout, entity);
  }
}
