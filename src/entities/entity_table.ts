// Prototypes and placements as the writing kernels read them.
import {
  Entity,
  ENTITY_WORDS,
  Patch,
  PATCH_WORDS,
  type Reach,
} from "../../assembly/protocol/entities.ts";
import type { Core } from "../core/core.ts";
import { Region } from "../core/region.ts";
import type { EntityType } from "../schema/schema.ts";
import type { Setting, Value } from "./setting.ts";

const ENTITY_BYTES = ENTITY_WORDS * 4, PATCH_BYTES = PATCH_WORDS * 4;

/** Rows of the table, by their addresses. */
export interface Entities {
  type: EntityType;
  start: number;
  end: number;
}

/** What all entities of one prototype start from. */
export interface Template {
  /** The symbol of its id. */
  name: number;
  /** The addresses of its patches. */
  start: number;
  end: number;
}

/** The entities of the files being written. */
export class EntityTable {
  readonly #rows: Region;
  readonly #ownPatches: Region;
  // Addresses: the next row, the next patch, and the first patch of that row.
  #row = 0;
  #patch = 0;
  #own = 0;

  constructor(private readonly core: Core) {
    this.#rows = new Region(core);
    this.#ownPatches = new Region(core);
  }

  /** Lasts as long as the core. */
  newTemplate(name: number, settings: Setting[]): Template {
    const start = this.core.allocate(settings.length * PATCH_BYTES, 0);
    let end = start;
    for (const setting of settings) end = this.#putSetting(end, setting);
    return { name, start, end };
  }

  /** Empties the table, and makes room for this many entities and own values. */
  reset(entities: number, ownValues: number): void {
    this.#row = this.#rows.reserve(entities * ENTITY_BYTES);
    this.#own = this.#patch = this.#ownPatches.reserve(ownValues * PATCH_BYTES);
  }

  /** The entities that `addAll` adds. */
  group(type: EntityType, addAll: () => void): Entities {
    const start = this.#row;
    addAll();
    return { type, start, end: this.#row };
  }

  /** Gives the next entity a value of its own. */
  set(setting: Setting): void {
    this.#patch = this.#putSetting(this.#patch, setting);
  }

  /** As `set`, for a value that is in the core already and has no strings. */
  setStored(property: number, address: number, size: number): void {
    this.#patch = this.#putPatch(this.#patch, property, address, size, 0);
  }

  add(template: Template, reach: Reach, idLow = 0, idHigh = 0): void {
    const { words } = this.core, at = this.#row >> 2;
    words[at + Entity.Inherited] = template.start;
    words[at + Entity.InheritedEnd] = template.end;
    words[at + Entity.Own] = this.#own;
    words[at + Entity.OwnEnd] = this.#own = this.#patch;
    words[at + Entity.Name] = template.name;
    words[at + Entity.Reach] = reach;
    words[at + Entity.IdLow] = idLow;
    words[at + Entity.IdHigh] = idHigh;
    this.#row += ENTITY_BYTES;
  }

  #putSetting(at: number, { property, value }: Setting): number {
    const address = value.address ||= this.#store(value);
    const { bytes, strings } = value;
    return this.#putPatch(
      at,
      property.id,
      address,
      bytes.length,
      strings.length,
    );
  }

  /** Returns where the patch ends. */
  #putPatch(
    at: number,
    property: number,
    address: number,
    size: number,
    strings: number,
  ): number {
    const { words } = this.core, first = at >> 2;
    words[first + Patch.Property] = property;
    words[first + Patch.Address] = address;
    words[first + Patch.Size] = size;
    words[first + Patch.StringCount] = strings;
    return at + PATCH_BYTES;
  }

  #store({ bytes, strings }: Value): number {
    const { core } = this;
    let at = core.allocate(strings.length * 4 + bytes.length, 0) >> 2;
    for (const symbol of strings) core.words[at++] = symbol;
    core.bytes.set(bytes, at << 2);
    return at << 2;
  }
}
