// The head of a map file is its text up to its last top-level line: all that the
// prototypes see of it. A mapper's edits nearly always leave it as it is.
import { type Digest, digestOf, digestOfText } from "../core/digest.ts";
import { lastingCopyOf } from "../core/transient.ts";
import { ANCHOR } from "../maps/map_reader.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { type ConfigParser, Mode } from "../syntax/config_parser.ts";

const NEWLINE = 0x0a, BACKSLASH = 0x5c;
/** Below this, finding a head costs more than keeping the whole file. */
const SMALL_BYTES = 4096;

/** Is the same for a whole file and for its `catalogTextOf`. */
export function digestOfHead(document: ConfigDocument): Digest {
  // With an anchor it is a map file, whether or not it has placements.
  const isMap = document.nestedSections > 0 || hasAnchor(document);
  const problems = document.problems.map(({ kind }) => kind);
  return digestOfText(`${digestOf(headOf(document))} ${isMap} ${problems}`);
}

/** A copy of as little of a file as gives the catalog the same prototypes. */
export function catalogTextOf(
  bytes: Uint8Array,
  parser: () => ConfigParser,
): Uint8Array {
  if (bytes.length < SMALL_BYTES) return lastingCopyOf(bytes);
  const document = parser().parse("", bytes, Mode.TopLevel);
  const head = headOf(document);
  const isContinued = head.includes(BACKSLASH, lastEndOf(document));
  const standsAlone = document.problems.length === 0 && hasAnchor(document) &&
    !isContinued;
  return lastingCopyOf(standsAlone ? head : bytes);
}

function lastEndOf(document: ConfigDocument): number {
  return document.span(document.length - 1).end;
}

function headOf(document: ConfigDocument): Uint8Array {
  const { bytes } = document.source;
  const lineEnd = bytes.indexOf(NEWLINE, lastEndOf(document));
  return lineEnd < 0 ? bytes : bytes.subarray(0, lineEnd + 1);
}

function hasAnchor(document: ConfigDocument): boolean {
  return document.sections().some((section) =>
    document.key(section) === ANCHOR
  );
}
