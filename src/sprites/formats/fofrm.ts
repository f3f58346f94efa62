// FOFRM: a text file that lists other images as the frames of an animation.
import type { Span } from "../../diagnostics/source_text.ts";
import { count, quote } from "../../diagnostics/wording.ts";
import type { ConfigDocument } from "../../syntax/config_document.ts";
import { parseSetting } from "../../syntax/numbers.ts";
import { isGrave, syntaxFinding } from "../../syntax/syntax_findings.ts";
import { fitsI16, I16_HINT } from "../container.ts";
import type { ReportImage } from "../rule_ids.ts";

export interface FofrmReference {
  /** As written: from the FOFRM's folder, perhaps with `\` and `$options`. */
  text: string;
  span: Span;
  nextX: number;
  nextY: number;
  /** Where the larger of the two is set. */
  motionSpan: Span;
}

export interface FofrmDirection {
  span: Span;
  offsetX: number;
  offsetY: number;
  references: FofrmReference[];
}

/** What a FOFRM says, before any of its references is followed. */
export interface Fofrm {
  durationMs: number;
  /** Where the timing is set. */
  timingSpan: Span;
  directions: FofrmDirection[];
}

type NumberAt = (entry: number | undefined, usual?: number) => number;

const USUAL_FPS = 10;
const NEWLINE = 0x0a;
const OFFSET_X = ["offs_x", "OffsetX"], OFFSET_Y = ["offs_y", "OffsetY"];

/** A section's keys. The last of several spellings that is there wins. */
class Keys {
  readonly #entries: Map<string, number>;

  constructor(private readonly document: ConfigDocument, section: number) {
    this.#entries = document.entries(section);
  }

  /** Only an entry with a value counts. */
  reference(...keys: string[]): number | undefined {
    return keys.map((key) => this.#entries.get(key)).findLast((entry) =>
      entry !== undefined && this.document.value(entry) !== ""
    );
  }

  entry(...keys: string[]): number | undefined {
    return keys.map((key) => this.#entries.get(key)).findLast(Boolean);
  }
}

/** Reads as much as can be read, and reports the rest. */
export function readFofrm(
  document: ConfigDocument,
  directionCount: number,
  report: ReportImage,
): Fofrm {
  const root = new Keys(document, 0);
  const spanOf = (entry = 0) => document.span(entry);
  const numberAt = numberReader(document, report);
  const fps = numberAt(root.entry("fps", "Fps"), USUAL_FPS);
  const countEntry = root.entry("count", "Count");
  const length = numberAt(countEntry, 1);
  const fofrm: Fofrm = {
    durationMs: fps === 0 ? 0 : Math.trunc(1000 * length / fps),
    timingSpan: spanOf(root.entry("fps", "Fps")),
    directions: [],
  };
  reportSyntax(document, report);
  if (length <= 0) {
    const text = document.value(countEntry!);
    report("fofrm-count", {
      at: document.valueSpan(countEntry!),
      message: parseSetting(text) === undefined
        ? `The frame count ${quote(text)} is no number`
        : `The frame count is ${length}`,
      hint: "Set it to the number of frm_N keys in each direction",
    });
    return fofrm;
  }

  let x = root.entry(...OFFSET_X), y = root.entry(...OFFSET_Y);
  const offsets = new Set<number | undefined>();
  for (const section of findDirections(document, directionCount, report)) {
    const keys = new Keys(document, section);
    x = keys.entry(...OFFSET_X) ?? x;
    y = keys.entry(...OFFSET_Y) ?? y;
    offsets.add(x).add(y);
    fofrm.directions.push({
      span: section === 0 ? spanOf(countEntry) : spanOf(section),
      offsetX: numberAt(x),
      offsetY: numberAt(y),
      references: readReferences(document, keys, length, numberAt),
    });
  }
  for (const entry of offsets) {
    if (fitsI16(numberAt(entry))) continue;
    report("runtime-container", {
      at: document.valueSpan(entry!),
      message: `An offset of ${numberAt(entry)} does not fit 16 bits`,
      hint: I16_HINT,
    });
  }
  reportMissing(fofrm.directions, length, spanOf(countEntry), report);
  return fofrm;
}

/** Gives an entry's number. What is none counts as 0, and is reported once. */
function numberReader(document: ConfigDocument, report: ReportImage): NumberAt {
  const reported = new Set<number>();
  return (entry, usual = 0) => {
    if (entry === undefined) return usual;
    const text = document.value(entry), value = parseSetting(text);
    if (value === undefined && !reported.has(entry)) {
      reported.add(entry);
      report("engine-misread", {
        at: document.valueSpan(entry),
        message: `${quote(text)} is no number, so ${document.key(entry)} is 0`,
        hint: "Write a whole number",
      });
    }
    return value ?? 0;
  };
}

/** Directions that stop where the first one does share its finding. */
function reportMissing(
  directions: FofrmDirection[],
  length: number,
  countSpan: Span,
  report: ReportImage,
): void {
  const lengths = directions.map(({ references }) => references.length);
  const isCountAtFault = lengths.length > 1 && new Set(lengths).size === 1;
  lengths.forEach((found, index) => {
    if (found === length || (index > 0 && found === lengths[0])) return;
    report(index === 0 ? "fofrm-reference" : "fofrm-directions", {
      at: isCountAtFault ? countSpan : directions[index].span,
      message: `frm_${found} is missing`,
      hint: `Each direction needs ${count(length, "reference")}, from frm_0 on`,
    });
  });
}

function reportSyntax(document: ConfigDocument, report: ReportImage): void {
  for (const problem of document.problems) {
    if (isGrave(problem)) report("malformed-inputs", syntaxFinding(problem));
    if (problem.kind !== "byte-order-mark" || document.length === 1) continue;
    // The mark does no harm before a comment or a blank line.
    const before = document.source.bytes.subarray(0, document.span(1).start);
    if (before.includes(NEWLINE)) continue;
    report("engine-misread", syntaxFinding(problem));
  }
}

/** The section of each direction: the root or `[dir_0]` alone, or all of them. */
function findDirections(
  document: ConfigDocument,
  directionCount: number,
  report: ReportImage,
): number[] {
  const all = document.sections();
  const named = (name: string) => all.find((at) => document.key(at) === name);
  const sections = Array.from(
    { length: directionCount },
    (_, index) => named(`dir_${index}`) ?? named(`Dir_${index}`),
  );
  const others = sections.slice(1).filter((section) => section !== undefined);
  if (others.length > 0 && others.length < directionCount - 1) {
    report("fofrm-directions", {
      at: document.span(others[0]),
      message: `[dir_${sections.indexOf(undefined, 1)}] is missing`,
      hint: `Give one direction, or all ${directionCount}`,
    });
  }
  return [sections[0] ?? 0, ...others];
}

/** Stops at the first that is missing. */
function readReferences(
  document: ConfigDocument,
  keys: Keys,
  length: number,
  numberAt: NumberAt,
) {
  const references: FofrmReference[] = [];
  for (let index = 0; index < length; index++) {
    const bare = index === 0 ? ["Frm", "frm"] : [];
    const entry = keys.reference(...bare, `Frm_${index}`, `frm_${index}`);
    if (entry === undefined) break;
    const x = keys.entry(`next_x_${index}`, `NextX_${index}`);
    const y = keys.entry(`next_y_${index}`, `NextY_${index}`);
    const [nextX, nextY] = [numberAt(x), numberAt(y)];
    const larger = Math.abs(nextX) < Math.abs(nextY) ? y : x;
    references.push({
      text: document.value(entry),
      span: document.valueSpan(entry),
      nextX,
      nextY,
      motionSpan: document.valueSpan(larger ?? entry),
    });
  }
  return references;
}
