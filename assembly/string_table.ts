// The strings that a file's entities name, each listed once at its start.
import { PATCH_BYTES, slotOf, TEMPLATE_BYTES } from "./blob.ts";
import { allocate } from "./host.ts";
import { writeText, writeWord } from "./output.ts";
import { Entity, NO_SLOT, Patch, Template } from "./protocol/entities.ts";
import { Column } from "./protocol/symbols.ts";
import { sortSymbols } from "./symbol_order.ts";
import { symbolRow } from "./symbols.ts";

/** Three times `capacity` words: the symbols, and room to sort them. */
let listed: usize = 0;
let count: usize = 0;
let capacity: usize = 0;
/** Counts on across tables, so that `Column.LastTable` needs no clearing. */
let tableSerial = 1;

function listSymbol(symbol: i32): void {
  const row = symbolRow(symbol);
  if (load<i32>(row, Column.LastTable * 4) == tableSerial) return;
  store<i32>(row, tableSerial, Column.LastTable * 4);
  if (count == capacity) {
    const old = listed;
    capacity = max<usize>(1024, capacity * 4);
    listed = allocate(capacity * 12);
    memory.copy(listed, old, count << 2);
  }
  store<i32>(listed + (count++ << 2), symbol);
}

function setsProperty(patch: usize, end: usize, property: u32): bool {
  for (; patch < end; patch += PATCH_BYTES) {
    if (load<u32>(patch, Patch.Property * 4) == property) return true;
  }
  return false;
}

/** Leaves out the patches that those from `over` to `overEnd` override. */
// @inline
function listPatches(
  layout: usize,
  patch: usize,
  end: usize,
  over: usize,
  overEnd: usize,
): void {
  for (; patch < end; patch += PATCH_BYTES) {
    const strings = load<usize>(patch, Patch.StringCount * 4);
    if (strings == 0 || slotOf(layout, patch) == NO_SLOT) continue;
    const property = load<u32>(patch, Patch.Property * 4);
    if (setsProperty(over, overEnd, property)) continue;
    const value = load<usize>(patch, Patch.Address * 4);
    for (let at = value - (strings << 2); at < value; at += 4) {
      listSymbol(load<i32>(at));
    }
  }
}

/** Lists the strings of the values that this layout stores. */
// @inline
export function listStringsOf(layout: usize, entity: usize): void {
  const own = load<usize>(entity, Entity.Own * 4);
  const ownEnd = load<usize>(entity, Entity.OwnEnd * 4);
  const template = load<usize>(entity, Entity.Template * 4);
  listPatches(layout, own, ownEnd, 0, 0);
  const isListed = load<i32>(template, Template.LastTable * 4) == tableSerial &&
    load<usize>(template, Template.LastLayout * 4) == layout;
  if (isListed) return;
  const end = load<usize>(template, Template.PatchesEnd * 4);
  listPatches(layout, template + TEMPLATE_BYTES, end, own, ownEnd);
  if (own != ownEnd) return;
  store<i32>(template, tableSerial, Template.LastTable * 4);
  store<usize>(template, layout, Template.LastLayout * 4);
}

/** Adds the table to the output, and starts another. */
export function writeStringTable(isByText: bool): void {
  const sorted = sortSymbols(listed, count, listed + (capacity << 2), isByText);
  writeWord(u32(count));
  for (let at = sorted; at < sorted + (count << 2); at += 4) {
    writeText(load<i32>(at), 4);
  }
  count = 0;
  tableSerial++;
}
