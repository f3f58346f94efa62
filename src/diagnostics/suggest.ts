import { distance } from "npm:fastest-levenshtein@1.0.16";

/** The valid name that a wrong one most likely meant. */
export interface Suggestion {
  name: string;
  /** Only letter case or the direction of slashes differs. */
  isRespelling: boolean;
  hint: string;
}

const LONGEST_COMPARED = 256;

function fold(name: string): string {
  return name.toLowerCase().replaceAll("\\", "/");
}

/** Finds the nearest of a set of names. Keep one for each set: it remembers. */
export class Suggester {
  readonly #list: () => Iterable<string>;
  #byFolded?: Map<string, string>;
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
    for (const [candidate, name] of names) {
      if (Math.abs(candidate.length - folded.length) >= best) continue;
      const edits = distance(folded, candidate);
      if (edits < best) [best, nearest] = [edits, name];
      if (best === 1) break;
    }
    if (nearest === undefined) return undefined;
    const hint = `Did you mean ${nearest}?`;
    return { name: nearest, isRespelling: false, hint };
  }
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
