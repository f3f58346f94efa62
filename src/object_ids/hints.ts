import { Suggester } from "../diagnostics/suggest.ts";
import { showId } from "./write_ids.ts";

type Names = Pick<ReadonlySet<string>, "keys">;

/** Finds the nearest class or id to a wrong one. */
export class Hints {
  readonly #suggesters = new Map<Names, Suggester>();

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
    }
    return this.#suggesters.get(names)!.suggest(wrong);
  }
}
