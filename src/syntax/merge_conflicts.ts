import type { Span } from "../diagnostics/source_text.ts";
import type { ConfigDocument } from "./config_document.ts";

const SPACE = 0x20;
const MARKER = /^([<|=>])\1{6}(?: |$)/;

/**
 * Finds the `<<<<<<<` of each merge conflict, and gives the text with all but
 * "our" side blanked out. Every offset in it stays as it was.
 */
export function blankConflicts(
  { source, problems }: ConfigDocument,
): { markers: Span[]; resolved: Uint8Array } | undefined {
  const markers: Span[] = [];
  let resolved: Uint8Array | undefined;
  let theirStart: number | undefined;
  let isOpen = false;
  for (const { span } of problems) {
    const marker = MARKER.exec(source.text(span.start, span.end))?.[1];
    if (marker === "<") {
      markers.push(span);
      resolved ??= source.bytes.slice();
      [isOpen, theirStart] = [true, undefined];
    }
    if (marker === undefined || !isOpen) continue;
    if (marker === "|" || marker === "=") theirStart ??= span.start;
    const start = marker === ">" ? theirStart ?? span.start : span.start;
    resolved!.fill(SPACE, start, span.end);
    isOpen = marker !== ">";
  }
  return resolved && { markers, resolved };
}
