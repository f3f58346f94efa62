import { formatCell } from "../../maps/cell.ts";
import type { Placement } from "../../maps/game_map.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { isOnHex } from "../placements.ts";

export const duplicatePlacement: ContentRule = {
  id: "content.rule.duplicate-placement",
  severity: "note",
  docs: {
    summary:
      "No item on a hex equals an earlier one of its map in every written key but `$Id`.",
    why:
      "It is most often a double click in the mapper, though a pile may be meant.",
    bad: camp(item(1, "wall", "Hex = 2 2"), item(2, "wall", "Hex = 2 2")),
    good: camp(item(1, "wall", "Hex = 2 2"), item(2, "wall", "Hex = 3 2")),
  },
  map({ placements }, { report }) {
    for (const [item, first] of findRepeats(placements)) {
      if (!isOnHex(item)) continue;
      report({
        at: item.header,
        message: `The item repeats an earlier one on ${formatCell(item.hex)}`,
        hint: "Remove it, unless a pile is meant",
        notes: [{ at: first.header, message: "This is the first" }],
      });
    }
  },
};

function findRepeats(
  placements: Placement[],
): [item: Placement, first: Placement][] {
  const repeats: [Placement, Placement][] = [];
  // An open-addressed table of indexes, counted from 1, at most half full.
  const bits = 33 - Math.clz32(placements.length), mask = (1 << bits) - 1;
  const slots = new Int32Array(mask + 1),
    hashes = new Int32Array(placements.length);
  for (const item of placements) {
    if (!item.isItem) continue;
    const hash = hashes[item.index] = hashOf(item);
    let slot = hash >>> (32 - bits);
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const other = slots[slot] - 1;
      if (hashes[other] === hash && areEqual(placements[other], item)) break;
    }
    if (slots[slot] === 0) slots[slot] = item.index + 1;
    else repeats.push([item, placements[slots[slot] - 1]]);
  }
  return repeats;
}

/** The same for equal items, whatever the order of their keys. */
function hashOf(item: Placement): number {
  const { document, section, idEntry, mesh } = item;
  let hash = mix(item.hex);
  for (let at = 0; at < mesh.length; at++) {
    hash = Math.imul(hash, 31) + mesh[at] | 0;
  }
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    if (
      at === idEntry || !document.isEntry(at) || document.packedIndex(at) >= 0
    ) continue;
    hash = hash + mix(mix(document.keySymbol(at)) + document.valueSymbol(at)) |
      0;
  }
  return mix(hash);
}

function mix(word: number): number {
  return Math.imul(word ^ word >>> 15, 0x9e3779b1);
}

function areEqual(a: Placement, b: Placement): boolean {
  return a.hex === b.hex && a.mesh.length === b.mesh.length &&
    a.mesh.every((cell, at) => cell === b.mesh[at]) && textOf(a) === textOf(b);
}

/** Its keys and values in a fixed order, as symbols. Packed cells are left out. */
function textOf({ document, section, idEntry }: Placement): string {
  const lines = [];
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    if (at === idEntry || !document.isEntry(at)) continue;
    const value = document.packedIndex(at) < 0 ? document.valueSymbol(at) : "";
    lines.push(`${document.keySymbol(at)}=${value}`);
  }
  return lines.sort().join();
}
