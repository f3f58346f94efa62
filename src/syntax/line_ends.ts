import type { Finding } from "../diagnostics/findings.ts";
import type { SourceText } from "../diagnostics/source_text.ts";

const NEWLINE = 0x0a, RETURN = 0x0d;

/** What to report of a file whose lines end in CR alone, as on old Macs. */
export function findReturnLineEnds(source: SourceText): Finding | undefined {
  const { bytes } = source, newline = bytes.indexOf(NEWLINE);
  if (newline >= 0 && newline < bytes.length - 1) return undefined;
  const first = bytes.indexOf(RETURN);
  if (first < 0 || source.text(first, bytes.length).trim() === "") {
    return undefined;
  }
  return {
    at: source.file,
    message: "Lines end in CR alone, so the engine reads the file as one line",
    hint: "Save it with LF or CRLF line ends",
    unbakeable: true,
  };
}
