// Where a map file's sections are, and which remarks go with each.
import { Field, Kind } from "../../assembly/protocol/config.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { byteOrderMarkLength } from "../syntax/encoding.ts";
import { type RawText, rawTextOf } from "./byte_sink.ts";
import { commentOf, type SourceLine, splitLines } from "./source_lines.ts";

/** A section's comments, and the lines in it that the engine drops. */
export interface Remarks {
  /** The lines above the header. */
  lead: RawText[];
  /** What follows the header's `]`. */
  aside: RawText;
  /** The lines above an entry, by its record. */
  above: Map<number, RawText[]>;
  /** The comment that ends an entry's line, by its record. */
  trailing: Map<number, RawText>;
  /** The lines right below the last entry. */
  footer: RawText[];
}

/** A section's bytes, from its lead to the next one's. */
export interface Block {
  start: number;
  end: number;
  remarks?: Remarks;
}

export interface Layout {
  /** By section, in the text's order. What is before and after stays in place. */
  blocks: Map<number, Block>;
  /** Where the text before the first block ends, or 0 if it is blank. */
  preambleEnd: number;
  tailStart: number;
  /** That of the first line. */
  lineEnd: "\n" | "\r\n";
}

const NEWLINE = 0x0a, RETURN = 0x0d, HASH = 0x23;

/** @param document Has a section, and no grave problem. */
export function layoutOf(document: ConfigDocument): Layout {
  const { bytes } = document.source;
  const sections = document.sections();
  const textStart = byteOrderMarkLength(bytes);
  const lineStarts = sections.map((section) => {
    const header = document.field(section, Field.Start);
    return Math.max(bytes.lastIndexOf(NEWLINE, header) + 1, textStart);
  });
  const linesIn = (start: number, end: number) =>
    splitLines(rawTextOf(bytes.subarray(start, end)))
      .map((line) => ({ ...line, start: start + line.start }));

  // What is set off from the first header by a blank line is about the file.
  const opening = linesIn(textStart, lineStarts[0]);
  const firstIsKept = document.sectionEnd(0) > 1;
  let lead = opening.splice(
    firstIsKept ? opening.length : opening.findLastIndex(isBlank) + 1,
  );
  const firstStart = lead[0]?.start ?? lineStarts[0];
  const preambleEnd = opening.every(isBlank) ? textStart : firstStart;

  const blocks = new Map<number, Block>();
  let nextHash = -1;
  sections.forEach((section, index) => {
    const from = lineStarts[index], to = lineStarts[index + 1] ?? bytes.length;
    const block: Block = { start: lead[0]?.start ?? from, end: to };
    blocks.set(section, block);
    if (nextHash < from) nextHash = bytes.indexOf(HASH, from) >>> 0;
    if (lead.length === 0 && nextHash >= to && !hasDropped(document, section)) {
      return;
    }
    const { remarks, rest } = sortLines(document, section, linesIn(from, to));
    const footer = takeFooter(rest, to === bytes.length);
    block.remarks = { ...remarks, lead: texts(lead), footer: texts(footer) };
    lead = rest.slice(Math.max(rest.findIndex((line) => !line.isBlank), 0));
    if (lead.every(isBlank)) lead = [];
    block.end = lead[0]?.start ?? to;
  });
  return {
    blocks,
    preambleEnd,
    tailStart: lead[0]?.start ?? bytes.length,
    lineEnd: bytes[bytes.indexOf(NEWLINE) - 1] === RETURN ? "\r\n" : "\n",
  };
}

function isBlank(line: SourceLine): boolean {
  return line.isBlank;
}

function texts(lines: SourceLine[]): RawText[] {
  return lines.map(({ text, isBlank }) => isBlank ? "" : text);
}

/** Whether a record is a `key = value` line, be it one that still counts or not. */
export function isAssignment(document: ConfigDocument, at: number): boolean {
  return document.isEntry(at) ||
    document.field(at, Field.Kind) === Kind.Superseded;
}

function hasDropped(document: ConfigDocument, section: number): boolean {
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    if (!isAssignment(document, at)) return true;
  }
  return false;
}

/** Gives each remark to the entry after it. `rest` is what follows the last. */
function sortLines(
  document: ConfigDocument,
  section: number,
  [header, ...lines]: SourceLine[],
) {
  const above: Remarks["above"] = new Map();
  const trailing: Remarks["trailing"] = new Map();
  const end = document.sectionEnd(section);
  let rest: SourceLine[] = [];
  let record = section + 1;
  lines.forEach((line, index) => {
    while (record < end && !isAssignment(document, record)) record++;
    const lineEnd = lines[index + 1]?.start ?? Infinity;
    if (record === end || document.field(record, Field.Start) >= lineEnd) {
      return void rest.push(line);
    }
    above.set(record, texts(rest.filter((line) => !line.isBlank)));
    const comment = commentOf(line.text);
    if (comment) trailing.set(record, comment);
    rest = [];
    record++;
  });
  const aside = header.text.slice(header.text.indexOf("]") + 1);
  return {
    remarks: { aside: /[^ \t\r]/.test(aside) ? aside : "", above, trailing },
    rest,
  };
}

/** Lines that touch the next header, or would come alive if moved, are not taken. */
function takeFooter(rest: SourceLine[], isLast: boolean): SourceLine[] {
  const end = rest.findIndex((line) => line.isBlank || line.isCutOff);
  return rest.splice(0, end >= 0 ? end : isLast ? rest.length : 0);
}
