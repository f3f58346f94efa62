import { distance } from "npm:fastest-levenshtein@1.0.16";
import { compareText } from "./diagnostic.ts";

/** The valid name that a wrong one most likely meant. */
export interface Suggestion {
  name: string;
  /** Only letter case or the direction of slashes differs. */
  isRespelling: boolean;
  hint: string;
}

const LONGEST_COMPARED = 256;
/** Up to this many names, a wrong one is compared with each. */
const FEW = 512;
/** Among more, with this many on either side of its place in each of two orders. */
const REACH = 64;
/** From this length on, a name with two slips is still plainly that name. */
const LONG_NAME = 8;

function fold(name: string): string {
  return name.toLowerCase().replaceAll("\\", "/");
}

/**
 * Finds the nearest of a set of names. Keep one for each set: it remembers.
 *
 * The work for one name is bounded, and its answer does not depend on what was
 * asked before, so a bake that skips files gives the hints of one that does not.
 */
export class Suggester {
  readonly #list: () => Iterable<string>;
  #byFolded?: Map<string, string>;
  #byStart?: string[];
  #byEnd?: string[];
  readonly #answers = new Map<string, Suggestion | undefined>();

  /** @param list Called once, and only if a suggestion is ever needed. */
  constructor(list: () => Iterable<string>) {
    this.#list = list;
  }

  suggest(wrong: string): Suggestion | undefined {
    if (!this.#answers.has(wrong)) this.#answers.set(wrong, this.#find(wrong));
    return this.#answers.get(wrong);
  }

  #find(wrong: string): Suggestion | undefined {
    const names = this.#byFolded ??= new Map(
      [...this.#list()].sort().map((name) => [fold(name), name]),
    );
    const folded = fold(wrong);
    const same = names.get(folded);
    if (same !== undefined) {
      const hint = `Write ${same}: only ${difference(wrong, same)}`;
      return { name: same, isRespelling: true, hint };
    }
    if (folded.length > LONGEST_COMPARED) return undefined;

    // A name that needs half of its letters changed is another name.
    let best = Math.max(2, folded.length >> 1) + 1;
    let nearest: string | undefined;
    for (const candidate of this.#candidates(folded, names)) {
      if (Math.abs(candidate.length - folded.length) >= best) continue;
      const edits = distance(folded, candidate);
      if (edits < best) [best, nearest] = [edits, names.get(candidate)];
      if (best === 1) break;
    }
    if (nearest === undefined) return undefined;
    const hint = `Did you mean ${nearest}?`;
    return { name: nearest, isRespelling: false, hint };
  }

  /** A slip leaves a name's start or its end intact, and most often much of both. */
  *#candidates(folded: string, names: Map<string, string>): Iterable<string> {
    if (names.size <= FEW) return yield* names.keys();
    this.#byStart ??= [...names.keys()].sort();
    yield* neighboursOf(folded, this.#byStart, compareText);
    this.#byEnd ??= this.#byStart.toSorted(compareEnds);
    yield* neighboursOf(folded, this.#byEnd, compareEnds);
  }
}

/** The names around the place that `name` would have, the closest first. */
function neighboursOf(
  name: string,
  sorted: string[],
  compare: (a: string, b: string) => number,
): string[] {
  let place = 0;
  for (let end = sorted.length; place < end;) {
    const middle = (place + end) >> 1;
    if (compare(sorted[middle], name) < 0) place = middle + 1;
    else end = middle;
  }
  const neighbours = [];
  for (let step = 0; step < REACH; step++) {
    if (step < place) neighbours.push(sorted[place - step - 1]);
    if (place + step < sorted.length) neighbours.push(sorted[place + step]);
  }
  return neighbours;
}

/** The order of names read backwards. */
function compareEnds(a: string, b: string): number {
  for (let i = a.length, j = b.length; i > 0 && j > 0;) {
    const difference = a.charCodeAt(--i) - b.charCodeAt(--j);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

function difference(wrong: string, right: string): string {
  if (wrong.toLowerCase() === right.toLowerCase()) return "letter case differs";
  return wrong.replaceAll("\\", "/") === right
    ? "slash direction differs"
    : "letter case and slash direction differ";
}

/** A hint for a wrong name among a few. */
export function hintAmong(
  wrong: string,
  names: Iterable<string>,
): string | undefined {
  return new Suggester(() => names).suggest(wrong)?.hint;
}

/**
 * The name that `written` is a slip of the fingers for. Stricter than a hint, for
 * where other names are allowed and the likeness alone makes the finding.
 */
export function findNearMiss(
  written: string,
  names: string[],
): Suggestion | undefined {
  if (names.includes(written)) return undefined;
  const folded = fold(written);
  const isSlipFor = (name: string) =>
    distance(folded, name) <= (name.length < LONG_NAME ? 1 : 2) ||
    isSwapOf(folded, name);
  return new Suggester(() => names.filter((name) => isSlipFor(fold(name))))
    .suggest(written);
}

/** Whether two adjacent letters have changed places. */
function isSwapOf(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2) === b;
}
