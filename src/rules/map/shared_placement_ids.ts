import type { Edit } from "../../diagnostics/diagnostic.ts";
import type { Span } from "../../diagnostics/source_text.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { Placement } from "../../maps/placement.ts";
import { writtenIdOf } from "../../maps/placement_ids.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, critter, item } from "../examples.ts";

export const sharedPlacementIds: ContentRule = {
  id: "map-format.rule.shared-placement-ids",
  severity: "warning",
  docs: {
    summary:
      "Every placement has a positive `$Id` that no other critter or item of its map has.",
    why:
      "The loader silently gives it another id, so whatever refers to the written one finds another owner or none. Critters load first and keep theirs.",
    bad: camp(critter(1, "guard", "Hex = 1 1"), item(1, "crate", "Hex = 2 2")),
    good: camp(critter(1, "guard", "Hex = 1 1"), item(2, "crate", "Hex = 2 2")),
  },
  map({ document, ids, table, renumbered }, { report }) {
    if (renumbered.length === 0) return;
    const holders = new Map(
      table.all.map((other) => [ids[other.index], other]),
    );
    for (const placement of renumbered) {
      const id = ids[placement.index], written = writtenIdOf(placement);
      const at = idSpanOf(placement), holder = holders.get(written);
      const fault = placement.idEntry === 0
        ? "The placement has no $Id"
        : written > 0
        ? `$Id ${written} is taken`
        : `$Id ${
          quote(document.value(placement.idEntry))
        } is not a positive 64-bit number`;
      report({
        at,
        message: `${fault}, so the loader gives it ${id}`,
        hint: `Write $Id = ${id}`,
        notes: holder &&
          [{ at: idSpanOf(holder), message: "This placement gets it first" }],
        fix: [
          placement.idEntry
            ? { start: at.start, end: at.end, text: `${id}` }
            : insertLineAfter(at, `$Id = ${id}`),
        ],
      });
    }
  },
};

function idSpanOf({ document, idEntry, header }: Placement): Span {
  return idEntry ? document.valueSpan(idEntry) : header;
}

/** Ends the new line as the one above ends. */
function insertLineAfter({ source: { bytes }, end }: Span, line: string): Edit {
  const newline = bytes.indexOf(0x0a, end);
  const isCrLf =
    bytes[(newline < 0 ? bytes.lastIndexOf(0x0a) : newline) - 1] === 0x0d;
  const at = newline < 0 ? bytes.length : newline - Number(isCrLf);
  return { start: at, end: at, text: (isCrLf ? "\r\n" : "\n") + line };
}
