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
    // An open-addressed table of indexes, counted from 1, at most half full.
    const bits = 33 - Math.clz32(placements.length);
    const slots = new Int32Array(1 << bits),
      hashes = new Int32Array(placements.length);
    for (const item of placements) {
      if (!item.isItem) continue;
      const hash = hashes[item.index] = hashOf(item);
      let slot = hash >>> (32 - bits);
      for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
        const other = slots[slot] - 1;
        if (
          hashes[other] === hash && textOf(placements[other]) === textOf(item)
        ) break;
      }
      if (slots[slot] === 0) slots[slot] = item.index + 1;
      else if (isOnHex(item)) {
        report({
          at: item.header,
          message: `The item repeats an earlier one on ${formatCell(item.hex)}`,
          hint: "Remove it, unless a pile is meant",
          notes: [{
            at: placements[slots[slot] - 1].header,
            message: "This is the first",
          }],
        });
      }
    }
  },
};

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

/** Its keys and values in a fixed order, as symbols and packed cells. */
function textOf({ document, section, idEntry }: Placement): string {
  const { numbers } = document, lines = [];
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    if (at === idEntry || !document.isEntry(at)) continue;
    const packed = document.packedIndex(at);
    const value = packed < 0
      ? document.valueSymbol(at)
      : `[${numbers.subarray(packed, packed + 1 + numbers[packed])}]`;
    lines.push(`${document.keySymbol(at)}=${value}`);
  }
  return lines.sort().join();
}
