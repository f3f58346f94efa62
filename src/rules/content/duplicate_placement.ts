import { bytesOf } from "../../core/core.ts";
import { digestOf } from "../../core/digest.ts";
import { formatCell } from "../../maps/cell.ts";
import type { Placement } from "../../maps/placement.ts";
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
  map({ table }, { report }) {
    const firsts = new Map<string, Placement>();
    for (const item of table.stacked()) {
      if (!item.isItem || !isOnHex(item)) continue;
      // A mesh that is not packed follows from the text, and may be long and shared.
      const mesh = item.packedMeshEntry && digestOf(bytesOf(item.mesh));
      const text = `${item.hex} ${mesh} ${textOf(item)}`;
      const first = firsts.get(text);
      if (first === undefined) {
        firsts.set(text, item);
        continue;
      }
      report({
        at: item.header,
        message: `The item repeats an earlier one on ${formatCell(item.hex)}`,
        hint: "Remove it, unless a pile is meant",
        notes: [{ at: first.header, message: "This is the first" }],
      });
    }
  },
};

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
