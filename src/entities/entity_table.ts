// Prototypes and placements as the writing kernels read them.
import {
  Entity,
  ENTITY_WORDS,
  Patch,
  PATCH_WORDS,
  Reach,
  Template,
  TEMPLATE_WORDS,
} from "../../assembly/protocol/entities.ts";
import type { Core } from "../core/core.ts";
import { Region } from "../core/region.ts";
import type { EntityType } from "../schema/schema.ts";
import type { Setting, Value } from "./setting.ts";

const ENTITY_BYTES = ENTITY_WORDS * 4, PATCH_BYTES = PATCH_WORDS * 4;
const TEMPLATE_BYTES = TEMPLATE_WORDS * 4;

/** Rows of the table, by their addresses. */
export interface Entities {
  type: EntityType;
  start: number;
  end: number;
}

/** The entities of the files being written. */
export class EntityTable {
  readonly #rows: Region;
  readonly #ownPatches: Region;
  // Addresses: the next row, and the next patch.
  #row = 0;
  #patch = 0;

  constructor(private readonly core: Core) {
    this.#rows = new Region(core);
    this.#ownPatches = new Region(core);
  }

  /** The address of a `Template`, which lasts as long as the core. */
  newTemplate(name: number, settings: Setting[]): number {
    const { core } = this;
    const size = TEMPLATE_BYTES + settings.length * PATCH_BYTES;
    const start = core.allocate(size, 0), at = start >> 2;
    this.#putSettings(start + TEMPLATE_BYTES, settings);
    core.words.fill(0, at, at + TEMPLATE_WORDS);
    core.words[at + Template.Name] = name;
    core.words[at + Template.PatchesEnd] = start + size;
    return start;
  }

  /** Empties the table, and makes room for this many entities and own values. */
  reset(entities: number, ownValues: number): void {
    this.#row = this.#rows.reserve(entities * ENTITY_BYTES);
    this.#patch = this.#ownPatches.reserve(ownValues * PATCH_BYTES);
  }

  /** The next rows, for the caller to fill. */
  take(type: EntityType, count: number): Entities {
    const start = this.#row;
    return { type, start, end: this.#row += count * ENTITY_BYTES };
  }

  addPrototypes(type: EntityType, templates: number[]): Entities {
    const entities = this.take(type, templates.length), { words } = this.core;
    let at = entities.start >> 2;
    words.fill(0, at, entities.end >> 2);
    for (const template of templates) {
      words[at + Entity.Template] = template;
      words[at + Entity.Reach] = Reach.Record;
      at += ENTITY_WORDS;
    }
    return entities;
  }

  /** Gives an entity, counted from the table's first, values of its own. */
  override(index: number, settings: Setting[], reach: Reach): void {
    const start = this.#patch;
    this.#patch = this.#putSettings(start, settings);
    const { words } = this.core;
    const at = (this.#rows.address >> 2) + index * ENTITY_WORDS;
    words[at + Entity.Own] = start;
    words[at + Entity.OwnEnd] = this.#patch;
    words[at + Entity.Reach] = reach;
  }

  /** Returns where their patches end. */
  #putSettings(start: number, settings: Setting[]): number {
    let at = start >> 2;
    for (let index = 0; index < settings.length; index++, at += PATCH_WORDS) {
      const { property, value } = settings[index];
      const address = value.address ||= this.#store(value);
      const { words } = this.core;
      words[at + Patch.Property] = property.id;
      words[at + Patch.Address] = address;
      words[at + Patch.Size] = value.bytes.length;
      words[at + Patch.StringCount] = value.strings.length;
    }
    return at << 2;
  }

  #store({ bytes, strings }: Value): number {
    const { core } = this;
    let at = core.allocate(strings.length * 4 + bytes.length, 0) >> 2;
    for (const symbol of strings) core.words[at++] = symbol;
    core.bytes.set(bytes, at << 2);
    return at << 2;
  }
}
