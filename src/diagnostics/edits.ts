import { Buffer } from "node:buffer";
import type { Edit } from "./diagnostic.ts";

const encoder = new TextEncoder();

/**
 * Applies each fix whole or not at all. One that reaches into an earlier fix, or
 * out of the bytes, is skipped.
 */
export function applyFixes(
  bytes: Uint8Array,
  fixes: Edit[][],
): { bytes: Uint8Array; applied: number } {
  const ordered = fixes.filter((fix) => fix.length > 0)
    .map((fix) => fix.toSorted((a, b) => a.start - b.start))
    .sort((a, b) => a[0].start - b[0].start);
  const pieces: Uint8Array[] = [];
  let last: Edit = { start: -1, end: 0, text: "" };
  let applied = 0;
  for (const fix of ordered) {
    const fits = fix.every((edit, index) =>
      follows(edit, fix[index - 1] ?? last) && edit.end <= bytes.length
    );
    if (!fits) continue;
    for (const edit of fix) {
      pieces.push(
        bytes.subarray(last.end, edit.start),
        encoder.encode(edit.text),
      );
      last = edit;
    }
    applied++;
  }
  pieces.push(bytes.subarray(last.end));
  return { bytes: Buffer.concat(pieces), applied };
}

/** Two edits that start at one place have no order, even if one only inserts. */
function follows(edit: Edit, earlier: Edit): boolean {
  return edit.start >= earlier.end && edit.start > earlier.start;
}
