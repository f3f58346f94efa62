// The grammar of .fomain, prototype, map and FOFRM files: `[section]`,
// `key = value`, `key += value`, `#` comments and ` \` continuations.
import { copyOver, findByte } from "./bytes.ts";
import {
  packCell,
  packCellLines,
  packCells,
  packInteger,
} from "./packed_numbers.ts";
import {
  Field,
  Form,
  Kind,
  Mode,
  RECORD_WORDS,
  Tally,
} from "./protocol/config.ts";
import { Column } from "./protocol/symbols.ts";
import { internOften, symbolRow } from "./symbols.ts";

const TAB: u8 = 0x09, NEWLINE: u8 = 0x0a, RETURN: u8 = 0x0d;
const SPACE: u8 = 0x20, QUOTE: u8 = 0x22;
const HASH: u8 = 0x23, PLUS: u8 = 0x2b, SLASH: u8 = 0x2f, EQUALS: u8 = 0x3d;
const OPEN: u8 = 0x5b, BACKSLASH: u8 = 0x5c, CLOSE: u8 = 0x5d;
const RECORD_BYTES: usize = RECORD_WORDS * 4;

const tally = memory.data(32, 4);
let mode = Mode.Plain;
let records: usize = 0;
let numbers: usize = 0;
let numbersEnd: usize = 0;
let section: usize = 0;
/** Counts on across files, so that `Column.LastSection` needs no clearing. */
let sectionSerial = 0;

// A continued line is parsed in a joined copy. These take its addresses back to
// offsets in the file, exactly so in its first and its last piece.
let firstPieceOrigin: usize = 0;
let lastPieceOrigin: usize = 0;
let lastPiece: usize = 0;
let joinedEnd: usize = 0;

// @inline
function offsetOf(at: usize): i32 {
  return i32(at - (at < lastPiece ? firstPieceOrigin : lastPieceOrigin));
}

function bump(counter: Tally): i32 {
  const value = load<i32>(tally + usize(counter) * 4);
  store<i32>(tally + usize(counter) * 4, value + 1);
  return value;
}

/** What is trimmed from a line, and from a section's name. */
// @inline
function isBlank(byte: u8): bool {
  return byte <= SPACE && (byte == SPACE || byte == RETURN || byte == TAB);
}

/** What is trimmed from a key or a value: also a form feed or a vertical tab. */
// @inline
function isSpace(byte: u32): bool {
  return byte == u32(SPACE) || byte - u32(TAB) < 5;
}

// @inline
function skipBlanks(at: usize, end: usize): usize {
  while (at < end && isBlank(load<u8>(at))) at++;
  return at;
}

// @inline
function trimBlanks(start: usize, end: usize): usize {
  while (end > start && isBlank(load<u8>(end - 1))) end--;
  return end;
}

// @inline
function skipSpace(at: usize, end: usize): usize {
  while (at < end && isSpace(load<u8>(at))) at++;
  return at;
}

// @inline
function trimEnd(start: usize, end: usize): usize {
  while (end > start && isSpace(load<u8>(end - 1))) end--;
  return end;
}

/** Whether the trimmed text ends in a blank and a backslash. */
// @inline
function continues(start: usize, end: usize): bool {
  if (end - start < 2 || load<u8>(end - 1) != BACKSLASH) return false;
  return load<u8>(end - 2) == SPACE || load<u8>(end - 2) == TAB;
}

// @inline
function addRecord(kind: Kind, start: usize, from: usize, to: usize): usize {
  const record = records + usize(bump(Tally.Records)) * RECORD_BYTES;
  store<i32>(record, kind, Field.Kind * 4);
  store<i32>(record, offsetOf(start), Field.Start * 4);
  store<i32>(record, offsetOf(from), Field.ValueStart * 4);
  store<i32>(record, offsetOf(to), Field.ValueEnd * 4);
  return record;
}

function addProblem(kind: Kind, start: usize, end: usize): void {
  bump(Tally.Problems);
  store<i64>(addRecord(kind, start, start, end), -1, Field.Key * 4);
}

function closeSection(): void {
  store<i32>(section, load<i32>(tally, Tally.Records * 4), Field.Value * 4);
}

// @inline
function openSection(start: usize, name: usize, nameEnd: usize): void {
  sectionSerial++;
  section = addRecord(Kind.Section, start, name, nameEnd);
  store<i32>(section, internOften(name, nameEnd - name), Field.Key * 4);
}

/** Returns whether the section is one that the mode leaves out. */
function scanHeader(start: usize, end: usize): bool {
  const close = findByte(start, end, CLOSE);
  const name = skipBlanks(start + 1, close);
  const nameEnd = trimBlanks(name, close);
  if (findByte(name, nameEnd, SLASH) != nameEnd) {
    bump(Tally.NestedSections);
    if (mode == Mode.TopLevel) return true;
  }
  // A broken header still opens its section, or its keys would cause findings.
  closeSection();
  openSection(start, name, nameEnd);
  if (close == end || name == nameEnd) {
    addProblem(Kind.BrokenHeader, start, end);
  } else {
    const rest = skipSpace(close + 1, end);
    if (rest < end && load<u8>(rest) != HASH) {
      addProblem(Kind.Dropped, rest, end);
    }
  }
  return false;
}

/** The first `#` that is neither quoted nor escaped, or `end`. */
function findComment(start: usize, end: usize): usize {
  if (findByte(start, end, HASH) == end) return end;
  let quoted = false;
  for (let at = start; at < end; at++) {
    const byte = load<u8>(at);
    if (byte == BACKSLASH) at++;
    else if (byte == QUOTE) quoted = !quoted;
    else if (byte == HASH && !quoted) return at;
  }
  return end;
}

/** Keeps the numbers up to `packedEnd`; returns how a record refers to them. */
function keepNumbers(packedEnd: usize): i32 {
  const index = i32(numbersEnd - numbers) >> 2;
  numbersEnd = packedEnd;
  return ~index;
}

function formOf(key: i32): Form {
  return mode == Mode.Packed
    ? load<Form>(symbolRow(key), Column.Form * 4)
    : Form.Text;
}

// @inline
function scanValue(form: Form, start: usize, end: usize): i32 {
  let packedEnd: usize = 0;
  if (form == Form.Integer) packedEnd = packInteger(start, end, numbersEnd);
  else if (form == Form.Cell) packedEnd = packCell(start, end, numbersEnd);
  else if (form == Form.Cells) packedEnd = packCells(start, end, numbersEnd);
  return packedEnd == 0
    ? internOften(start, end - start)
    : keepNumbers(packedEnd);
}

// @inline
function assign(record: usize, key: i32, value: i32): void {
  const row = symbolRow(key);
  if (load<i32>(row, Column.LastSection * 4) == sectionSerial) {
    bump(Tally.Repeats);
  }
  store<i32>(row, sectionSerial, Column.LastSection * 4);
  store<i32>(record, key, Field.Key * 4);
  store<i32>(record, value, Field.Value * 4);
}

// @inline
function addEntry(kind: Kind, start: usize, split: usize, end: usize): void {
  const keyEnd = trimEnd(start, kind == Kind.Append ? split - 1 : split);
  const valueStart = skipSpace(split + 1, end);
  const key = internOften(start, keyEnd - start);
  const value = scanValue(formOf(key), valueStart, end);
  assign(addRecord(kind, start, valueStart, end), key, value);
}

/**
 * Most of a map's lines are the cells of meshes, which need no joining to be read.
 * Takes `key = \` and such lines from `below` on; returns where they end, or 0.
 */
function scanMesh(start: usize, stop: usize, below: usize, end: usize): usize {
  const split = trimBlanks(start, stop - 1) - 1;
  if (load<u8>(split) != EQUALS) return 0;
  const key = internOften(start, trimEnd(start, split) - start);
  if (formOf(key) != Form.Cells) return 0;
  const valueEnd = packCellLines(below, end, numbersEnd);
  if (valueEnd == 0) return 0;
  const count = load<usize>(numbersEnd);
  // Joined, a value of several lines starts a blank after the sign.
  const valueStart = count == 1 ? below + 1 : split + 2;
  const record = addRecord(Kind.Assign, start, valueStart, valueEnd);
  assign(record, key, keepNumbers(numbersEnd + ((count + 1) << 2)));
  return valueEnd;
}

// @inline
function scanEntry(line: usize, lineEnd: usize): void {
  const start = skipSpace(line, lineEnd);
  const comment = findComment(start, lineEnd);
  const end = trimEnd(start, comment);
  if (end > start) {
    const split = findByte(start, end, EQUALS);
    const appends = split > start && load<u8>(split - 1) == PLUS;
    if (split == end || split - usize(appends) == start) {
      addProblem(Kind.Dropped, start, end);
    } else addEntry(appends ? Kind.Append : Kind.Assign, start, split, end);
  }
  if (comment < lastPiece && load<u8>(lastPiece) != HASH) {
    addProblem(Kind.Swallowed, lastPiece, lineEnd);
  }
}

/** Joins the line at `at` with those it continues on; returns their end. */
function joinLines(text: usize, at: usize, end: usize, joined: usize): usize {
  firstPieceOrigin = joined - (at - text);
  let tail = joined;
  while (true) {
    const newline = findByte(at, end, NEWLINE);
    const start = skipBlanks(at, newline);
    const length = trimBlanks(start, newline) - start;
    if (length > 0) {
      lastPiece = tail;
      lastPieceOrigin = tail - (start - text);
      copyOver(tail, start, length);
      tail += length;
    }
    if (newline == end || !continues(joined, tail)) {
      store<u8>(tail, NEWLINE);
      joinedEnd = tail;
      return newline;
    }
    tail = trimBlanks(joined, tail - 1);
    store<u8>(tail++, SPACE);
    at = newline + 1;
  }
}

/** Whether the line above continues on `line`. The one at `first` is not continued on. */
// @inline
function isContinuedOn(first: usize, line: usize): bool {
  while (line > first) {
    const stop = trimBlanks(first, line - 1);
    if (load<u8>(stop - 1) != BACKSLASH) return false;
    line = trimBlanks(first, stop - 1);
    if (load<u8>(line - 1) != NEWLINE) return continues(first, stop);
    // A lone backslash has a blank before it only once it is joined on itself.
  }
  return false;
}

/** The start of the next line, from the line at `first` on, that is a header. */
function findHeader(first: usize, end: usize): usize {
  for (let at = first; (at = findByte(at, end, OPEN)) < end; at++) {
    const line = trimBlanks(first, at);
    if (load<u8>(line - 1) != NEWLINE) continue;
    if (!isContinuedOn(first, line)) return line;
  }
  return end;
}

/**
 * Scans `length` bytes at `text`, from offset `from`, and returns the address
 * of its `Tally`. Record 0 is the section before the first header.
 *
 * Writes up to two records a line plus one at `recordsOut`, `2 * length` bytes
 * at `numbersOut` and `length` at `joined`.
 */
export function scanConfig(
  text: usize,
  from: usize,
  length: usize,
  scanMode: Mode,
  recordsOut: usize,
  numbersOut: usize,
  joined: usize,
): usize {
  const end = text + length;
  store<u8>(end, NEWLINE);
  memory.fill(tally, 0, 32);
  mode = scanMode;
  records = recordsOut;
  numbers = numbersEnd = numbersOut;
  lastPiece = 0;
  lastPieceOrigin = text;
  openSection(text, text, text);

  for (let at = text + from; at < end;) {
    let newline = findByte(at, end, NEWLINE);
    let start = skipBlanks(at, newline);
    let stop = trimBlanks(start, newline);
    lastPiece = 0;
    lastPieceOrigin = text;

    if (continues(start, stop)) {
      const meshEnd = scanMesh(start, stop, newline + 1, end);
      if (meshEnd != 0) {
        at = findByte(meshEnd, end, NEWLINE) + 1;
        continue;
      }
      newline = joinLines(text, start, end, joined);
      start = joined;
      stop = joinedEnd;
    }

    at = newline + 1;
    if (start == stop) continue;
    // The engine loses a continued line that the file ends in.
    if (continues(start, stop)) addProblem(Kind.Dropped, start, stop);
    else if (load<u8>(start) != OPEN) scanEntry(start, stop);
    else if (scanHeader(start, stop)) at = findHeader(at, end);
  }
  closeSection();
  store<i32>(tally, i32(numbersEnd - numbers) >> 2, Tally.Numbers * 4);
  return tally;
}
