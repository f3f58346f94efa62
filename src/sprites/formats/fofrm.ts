// FOFRM: a text file that lists other images as the frames of an animation.
import type { Span } from "../../diagnostics/source_text.ts";
import { count } from "../../diagnostics/wording.ts";
import type { ConfigDocument } from "../../syntax/config_document.ts";
import { parseSetting } from "../../syntax/numbers.ts";
import { isGrave, syntaxFinding } from "../../syntax/syntax_findings.ts";
import type { ReportImage } from "../rule_ids.ts";

export interface FofrmReference {
  /** As written: from the FOFRM's folder, perhaps with `\` and `$options`. */
  text: string;
  span: Span;
  nextX: number;
  nextY: number;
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

const USUAL_FPS = 10;
const NEWLINE = 0x0a;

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

  number(usual: number, ...keys: string[]): number {
    const entry = this.entry(...keys);
    return entry ? parseSetting(this.document.value(entry)) ?? 0 : usual;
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
  const fps = root.number(USUAL_FPS, "fps", "Fps");
  const length = root.number(1, "count", "Count");
  const fofrm: Fofrm = {
    durationMs: fps === 0 ? 0 : Math.trunc(1000 * length / fps),
    timingSpan: spanOf(root.entry("fps", "Fps")),
    directions: [],
  };
  reportSyntax(document, report);
  if (length <= 0) {
    const entry = root.entry("count", "Count")!;
    report("fofrm-count", {
      at: document.valueSpan(entry),
      message: `The frame count is ${length}`,
      hint: "Set it to the number of frm_N keys in each direction",
    });
    return fofrm;
  }

  let offsetX = root.number(0, "offs_x", "OffsetX");
  let offsetY = root.number(0, "offs_y", "OffsetY");
  for (const section of findDirections(document, directionCount, report)) {
    const keys = new Keys(document, section);
    offsetX = keys.number(offsetX, "offs_x", "OffsetX");
    offsetY = keys.number(offsetY, "offs_y", "OffsetY");
    const references = readReferences(document, keys, length);
    const span = spanOf(section);
    if (references.length < length) {
      const isFirst = fofrm.directions.length === 0;
      report(isFirst ? "fofrm-reference" : "fofrm-directions", {
        at: section === 0 ? spanOf(root.entry("count", "Count")) : span,
        message: `frm_${references.length} is missing`,
        hint: `Each direction needs ${
          count(length, "reference")
        }, from frm_0 on`,
      });
    }
    fofrm.directions.push({ span, offsetX, offsetY, references });
  }
  return fofrm;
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
function readReferences(document: ConfigDocument, keys: Keys, length: number) {
  const references: FofrmReference[] = [];
  for (let index = 0; index < length; index++) {
    const bare = index === 0 ? ["Frm", "frm"] : [];
    const entry = keys.reference(...bare, `Frm_${index}`, `frm_${index}`);
    if (entry === undefined) break;
    references.push({
      text: document.value(entry),
      span: document.valueSpan(entry),
      nextX: keys.number(0, `next_x_${index}`, `NextX_${index}`),
      nextY: keys.number(0, `next_y_${index}`, `NextY_${index}`),
    });
  }
  return references;
}
