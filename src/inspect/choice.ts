import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote, withHint } from "../diagnostics/wording.ts";

export interface ChoiceOptions {
  /** Show only this map of a file that has several. */
  map?: string;
  /** Show only the prototype or placement with this id, or a prototype's placements. */
  entity?: string;
}

/** The part of a file that was asked for. It remembers what else there was. */
export class Choice {
  readonly #offered = { map: new Set<string>(), entity: new Set<string>() };

  constructor(private readonly wanted: ChoiceOptions) {}

  hasMap(name: string): boolean {
    return this.#has("map", [name]);
  }

  hasEntity(id: string, prototype?: string): boolean {
    return this.#has("entity", prototype ? [id, prototype] : [id]);
  }

  /** @throws {RunError} If the file has nothing of a name that was asked for. */
  requireMet(file: string): void {
    for (const kind of ["map", "entity"] as const) {
      const name = this.wanted[kind], offered = this.#offered[kind];
      if (name === undefined || offered.has(name)) continue;
      const message = `${file} has no ${kind} ${quote(name)}`;
      throw new RunError(withHint(message, hintAmong(name, offered)));
    }
  }

  #has(kind: keyof ChoiceOptions, names: string[]): boolean {
    const wanted = this.wanted[kind];
    if (wanted === undefined) return true;
    for (const name of names) this.#offered[kind].add(name);
    return names.includes(wanted);
  }
}
