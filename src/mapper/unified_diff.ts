// A shortest diff takes time with the square of its length, and a map may be wholly
// reordered. So sections are matched first, then the lines of those left over, each
// with a bounded effort. Past it the diff is still right, only not the shortest.
import library from "npm:@jest/diff-sequences@30.5.0";
import { hunksOf, linesOf, splitAfter, type Step } from "./diff_hunks.ts";

// The package's types describe its CommonJS entry, whose default is nested.
const diffSequences = library as unknown as typeof library.default;

/** Comparisons allowed for each item, in the first and in the second search. */
const GLANCE = 2, EFFORT = 64;
/** Comparisons allowed for a search, however few its items. */
const LEAST_EFFORT = 20_000;
const OUT_OF_EFFORT = new Error("The sequences differ too much");

type Match = [oldAt: number, nextAt: number];

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What `git apply` takes to turn `before` into `after`, if both are UTF-8. */
export function unifiedDiff(
  file: string,
  before: Uint8Array,
  after: Uint8Array,
): string {
  const [old, next] = [before, after].map((bytes) =>
    splitAfter(decoder.decode(bytes), /\n\r?\n/g)
  );
  const steps = (align(old, next) ?? [{ same: [], removed: old, added: next }])
    .flatMap(refine);
  return `--- a/${file}\n+++ b/${file}\n${hunksOf(steps)}`;
}

/** From a step in sections to steps whose changes are lines. */
function refine({ same, removed, added }: Step): Step[] {
  const pairs = removed.length === added.length
    ? removed.map((section, index) => [[section], [added[index]]])
    : [[removed, added]];
  return [{ same, removed: [], added: [] } as Step].concat(
    pairs.flatMap((pair) => {
      const [removed, added] = pair.map(linesOf);
      return align(removed, added) ?? { same: [], removed, added };
    }),
  );
}

function align(old: string[], next: string[]): Step[] | undefined {
  const matches = match(old, next);
  if (matches === undefined) return undefined;
  const steps: Step[] = [{ same: [], removed: [], added: [] }];
  let from = 0, to = 0;
  matches.push([old.length, next.length]);
  for (const [oldAt, nextAt] of matches) {
    if (oldAt > from || nextAt > to) {
      steps.at(-1)!.removed = old.slice(from, oldAt);
      steps.at(-1)!.added = next.slice(to, nextAt);
      steps.push({ same: [], removed: [], added: [] });
    }
    if (oldAt < old.length) steps.at(-1)!.same.push(old[oldAt]);
    from = oldAt + 1, to = nextAt + 1;
  }
  return steps;
}

/** The indexes of a longest common subsequence, unless that takes too long. */
function match(old: string[], next: string[]): Match[] | undefined {
  // Most files differ in a few places, and are spared the hashing below.
  const direct = search(old, next, GLANCE);
  if (direct) return direct;
  // What only one side has cannot match, and would only lengthen the search.
  const numbers = new Map(old.map((item, index) => [item, index]));
  const [oldNumbers, nextNumbers] = [old, next]
    .map((items) => items.map((item) => numbers.get(item) ?? -1));
  const inNext = new Set(nextNumbers);
  const a = [...old.keys()].filter((at) => inNext.has(oldNumbers[at]));
  const b = [...next.keys()].filter((at) => nextNumbers[at] >= 0);
  return search(
    a.map((at) => oldNumbers[at]),
    b.map((at) => nextNumbers[at]),
    EFFORT,
  )
    ?.map(([i, j]) => [a[i], b[j]]);
}

function search<T>(a: T[], b: T[], effort: number): Match[] | undefined {
  const matches: Match[] = [];
  let left = LEAST_EFFORT + effort * (a.length + b.length);
  try {
    diffSequences(a.length, b.length, (i, j) => {
      if (left-- === 0) throw OUT_OF_EFFORT;
      return a[i] === b[j];
    }, (length, i, j) => {
      while (length-- > 0) matches.push([i++, j++]);
    });
  } catch (error) {
    if (error === OUT_OF_EFFORT) return undefined;
    throw error;
  }
  return matches;
}
