import { LOOKUP, type MetaSetting, VALIDATE } from "./class_meta.ts";
import type { IdFile } from "./files.ts";

/** How a class's ids are validated. `off` refuses them all. */
export type IdMode = "off" | "any" | "parse" | "exist" | "defer";

export function isListMode(mode: string | undefined): boolean {
  return mode === "parse" || mode === "exist" || mode === "defer";
}

/** A class, with what all the overlays of a project say of it. */
export class SkClass {
  /** The last setting of each key. */
  readonly settings = new Map<string, MetaSetting>();
  readonly idFiles: IdFile[] = [];
  mode: IdMode = "off";
  /** The class whose setting gives the mode, if any does. */
  modeFrom?: SkClass;
  #names?: ReadonlySet<string>;

  constructor(readonly name: string) {}

  get validate(): MetaSetting | undefined {
    return this.settings.get(VALIDATE);
  }

  /** The union of its files' names, as byte strings. Lists are not inherited. */
  get names(): ReadonlySet<string> {
    if (this.#names) return this.#names;
    if (this.idFiles.length === 1) return this.idFiles[0].list.names;
    const names = new Set<string>();
    for (const { list } of this.idFiles) {
      for (const name of list.names) names.add(name);
    }
    return this.#names = names;
  }

  /** Takes the mode from its own settings, or else from its settled superclass. */
  settleMode(superclass: SkClass | undefined): void {
    const lookup = this.settings.get(LOOKUP)?.value;
    const own = lookup === "false" ? "off" : this.validate?.value;
    if (own !== undefined && own !== "none") {
      this.mode = own as IdMode;
      this.modeFrom = this;
    } else if (superclass?.modeFrom) {
      this.mode = superclass.mode;
      this.modeFrom = superclass.modeFrom;
    } else if (lookup === "true" && own === undefined) {
      this.mode = "any";
      this.modeFrom = this;
    }
  }
}
