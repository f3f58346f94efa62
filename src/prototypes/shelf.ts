import { Suggester } from "../diagnostics/suggest.ts";
import type { SettingReader } from "../entities/setting_reader.ts";
import type { Prototype } from "./prototype.ts";

/** The prototypes of one type. */
export class Shelf {
  readonly suggester: Suggester = new Suggester(() => this.byName.keys());
  readonly #byName = new Map<string, Prototype>();
  /** For each id that is put off, what declares it. */
  readonly #deferred = new Map<string, () => void>();
  #byLowerCase?: Map<string, Prototype>;

  constructor(readonly reader: SettingReader) {}

  get byName(): ReadonlyMap<string, Prototype> {
    for (const declare of this.#deferred.values()) declare();
    return this.#byName;
  }

  get isEmpty(): boolean {
    return this.#byName.size + this.#deferred.size === 0;
  }

  /** Gives the earlier prototype of that id, which stays, if there is one. */
  add(prototype: Prototype): Prototype | undefined {
    const earlier = this.#byName.get(prototype.name);
    if (earlier === undefined) this.#byName.set(prototype.name, prototype);
    if (this.#deferred.size > 0) this.#deferred.delete(prototype.name);
    return earlier;
  }

  defer(name: string, declare: () => void): void {
    this.#deferred.set(name, declare);
  }

  /** By its current id or a former one. */
  find(written: string): Prototype | undefined {
    const name = this.reader.type.prototypeRenames.get(written) ?? written;
    if (this.#deferred.size > 0) this.#deferred.get(name)?.();
    return this.#byName.get(name);
  }

  /** The first whose id is this one, which must be some prototype's, in any case. */
  firstIgnoringCase(name: string): Prototype {
    this.#byLowerCase ??= new Map(
      [...this.byName].reverse().map((
        [id, first],
      ) => [id.toLowerCase(), first]),
    );
    return this.#byLowerCase.get(name.toLowerCase())!;
  }
}
