import { Suggester } from "../diagnostics/suggest.ts";

/** The names that a `Resource` property may hold: those of baked files. */
export class Resources {
  readonly suggester: Suggester = new Suggester(() => this.names);
  #names?: Set<string>;

  /**
   * @param listNames Called once, when first needed.
   * @param isLeftToEngine Whether a baker that fobake does not know has the file.
   */
  constructor(
    private readonly listNames: () => Set<string>,
    private readonly isLeftToEngine: (name: string) => boolean,
  ) {}

  get names(): Set<string> {
    return this.#names ??= this.listNames();
  }

  has(name: string): boolean {
    return this.names.has(name) || this.isLeftToEngine(name);
  }
}
