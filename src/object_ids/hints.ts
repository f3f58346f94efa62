import { Suggester } from "../diagnostics/suggest.ts";
import { showId } from "./write_ids.ts";

/** Names compared in all. Past it hints stop, so that time stays linear. */
const BUDGET = 4_000_000;

type Names = Pick<ReadonlySet<string>, "keys" | "size">;

/** Finds the nearest class or id to a wrong one. */
export class Hints {
  readonly #suggesters = new Map<Names, Suggester>();
  readonly #paid = new Map<Names, Set<string>>();
  #spent = 0;

  forClass(wrong: string, classes: Names) {
    return this.#suggest(wrong, classes)?.hint;
  }

  /** @param wrong A byte string, as the names are. */
  forId(wrong: string, names: Names) {
    const nearest = this.#suggest(wrong, names)?.name;
    if (nearest === undefined) return undefined;
    const shown = showId(nearest);
    return nearest.toLowerCase() === wrong.toLowerCase()
      ? `Write ${shown}: only letter case differs`
      : `Did you mean ${shown}?`;
  }

  #suggest(wrong: string, names: Names) {
    if (!this.#suggesters.has(names)) {
      this.#suggesters.set(names, new Suggester(() => names.keys()));
      this.#paid.set(names, new Set());
    }
    const paid = this.#paid.get(names)!;
    if (!paid.has(wrong)) {
      if (this.#spent > BUDGET) return undefined;
      this.#spent += names.size;
      paid.add(wrong);
    }
    return this.#suggesters.get(names)!.suggest(wrong);
  }
}
