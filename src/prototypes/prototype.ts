import type { Span } from "../diagnostics/source_text.ts";
import type { EntityTable } from "../entities/entity_table.ts";
import {
  type Lines,
  mergeSettings,
  type Setting,
  settingNamed,
} from "../entities/setting.ts";
import type { SettingReader } from "../entities/setting_reader.ts";
import type { Features } from "../schema/features.ts";
import type { EntityType } from "../schema/schema.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { PrototypeFile } from "./prototype_file.ts";

/** A name in `$Parent` that gives no parent. */
export interface BrokenParent {
  name: string;
  reason: "absent" | "cycle" | "depth";
}

/** The depth of a prototype whose `$Parent` is not resolved yet. */
export const UNLINKED = 0;
const NO_PARENTS: Prototype[] = [];

/** One section of a prototype file. Its lines are read when first asked for. */
export class Prototype {
  /** The earlier prototype of the same type and id, if there is one. */
  duplicateOf?: Prototype;
  parents: Prototype[] = NO_PARENTS;
  readonly brokenParents: BrokenParent[] = [];
  /** The length of its longest chain of ancestors, itself included; see `linkParents`. */
  depth: number;
  #own?: Lines;
  #lineage?: Prototype[];
  #effective?: Setting[];
  #template?: number;

  constructor(
    /** Counts from 0 in its catalog, so that arrays can hold what is known of each. */
    readonly serial: number,
    readonly file: PrototypeFile,
    readonly section: number,
    /** Its id, after migration rules. */
    readonly name: string,
    readonly nameSymbol: number,
    /** Absent where the id is the file's stem. */
    readonly nameEntry: number | undefined,
    readonly parentEntry: number | undefined,
    private readonly reader: SettingReader,
    private readonly features: Features,
  ) {
    this.depth = parentEntry === undefined ? 1 : UNLINKED;
  }

  get type(): EntityType {
    return this.reader.type;
  }

  get document(): ConfigDocument {
    return this.file.document;
  }

  /** Its id before any migration rule. */
  get writtenName(): string {
    const { nameEntry, file } = this;
    return nameEntry ? file.document.value(nameEntry) : file.stem;
  }

  /** Its `$Name`, or else its header. */
  get nameSpan(): Span {
    return this.nameEntry === undefined
      ? this.document.span(this.section)
      : this.document.valueSpan(this.nameEntry);
  }

  /** The lines of its own section. */
  get own(): Lines {
    if (this.#own) return this.#own;
    const { document, section } = this;
    const own: Lines = { settings: [], rejections: [] };
    for (let at = section + 1; at < document.sectionEnd(section); at++) {
      if (at === this.nameEntry || at === this.parentEntry) continue;
      if (document.isEntry(at)) this.reader.read(document, at, own);
    }
    return this.#own = own;
  }

  /** Its ancestors and last itself, each overriding those before it. */
  get lineage(): Prototype[] {
    if (this.#lineage) return this.#lineage;
    if (this.parents.length === 0) return this.#lineage = [this];
    if (this.parents.length === 1) {
      return this.#lineage = this.parents[0].lineage.concat(this);
    }
    const reached = this.parents.flatMap(({ lineage }) => lineage);
    // Where an ancestor applies each time that it is reached, the last counts.
    const ancestors = this.features.ancestorAppliesOnce
      ? [...new Set(reached)]
      : [...new Set(reached.reverse())].reverse();
    return this.#lineage = [...ancestors, this];
  }

  /** The nearest ancestor that two of its own parents lead to, if there is one. */
  get repeatedAncestor(): Prototype | undefined {
    if (this.parents.length < 2) return undefined;
    const reached = new Set<Prototype>();
    for (const { lineage } of this.parents) {
      const repeated = lineage.findLast((ancestor) => reached.has(ancestor));
      if (repeated) return repeated;
      for (const ancestor of lineage) reached.add(ancestor);
    }
    return undefined;
  }

  /** A setting for each property that it or an ancestor sets. */
  get effective(): Setting[] {
    const { parents } = this;
    return this.#effective ??= mergeSettings(
      parents.length === 1
        ? [parents[0].effective, this.own.settings]
        : this.lineage.map(({ own }) => own.settings),
    );
  }

  /** The address of its effective settings as they are written. */
  templateIn(table: EntityTable): number {
    return this.#template ??= table.newTemplate(
      this.nameSymbol,
      this.effective,
    );
  }

  setting(name: string): Setting | undefined {
    return settingNamed(this.effective, name);
  }

  /** Whether a fault, reported where it is, leaves this property's value unknown. */
  doubts(name: string): boolean {
    return this.lineage.some(({ own, brokenParents }) =>
      brokenParents.length > 0 ||
      own.rejections.some(({ property }) => property?.name === name)
    );
  }
}
