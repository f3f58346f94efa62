// A map file, resolved against a game's prototypes.
import type { Span } from "../diagnostics/source_text.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import {
  type Lines,
  type Rejection,
  type Setting,
  settingNamed,
} from "../entities/setting.ts";
import type { SettingReader } from "../entities/setting_reader.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { Cell, MapSize } from "./cell.ts";
import type { Ownership, Traits } from "./traits.ts";

export interface MapFile {
  file: PrototypeFile;
  /** With its nested sections. */
  document: ConfigDocument;
  maps: GameMap[];
  /** Sections that belong to no map. */
  strays: StraySection[];
}

export interface StraySection {
  section: number;
  reason: "unknown" | "unknown-nested" | "before-anchor" | "undeclared-owner";
}

export interface GameMap extends MapSize {
  /** What its outputs are named by. */
  name: string;
  /** Its `[ProtoMap]` anchor. */
  prototype: Prototype;
  document: ConfigDocument;
  /** In the order of loading: critters, then items, each in the text's order. */
  placements: Placement[];
  /**
   * Those of them that are more than a known item on a hex inside the map, as its
   * prototype has it. They are few, and most rules need look at no others.
   */
  unusual: Placement[];
  /** Those of its placements, each once. */
  origins: Origin[];
  /** The id of each placement, after repair. */
  ids: BigInt64Array;
  /** The placements whose `$Id` is not the id that they get. */
  renumbered: Placement[];
  /** The `$Id`s of its file's stray sections, which may be meant for it. */
  strayIds: Set<bigint>;
  /** Those of all placements, but for the `Hex` and `MultihexMesh` packed. */
  lines: Lines;
}

/** What the placements that write the same `$Proto` share. */
export interface Origin {
  reader: SettingReader;
  isItem: boolean;
  /** Absent if `$Proto` is, or names none. */
  prototype?: Prototype;
  /** The prototype's own. */
  traits: Traits;
  /** The last list of a map's origins that took it. */
  listedIn?: Origin[];
}

const NO_SETTINGS: Setting[] = [];
const NO_REJECTIONS: Rejection[] = [];

/**
 * A critter or an item on a map, with its effective traits. Its `…Entry` fields
 * are records of `document`, and 0 where the section has no such line.
 */
export class Placement implements Traits {
  hex: Cell;
  ownership: Ownership;
  isStatic: boolean;
  isHidden: boolean;
  mesh: Int32Array;
  lines: Uint8Array;
  /** Its own, one for each property, but for the two packed entries. */
  settings: Setting[] = NO_SETTINGS;
  rejections: Rejection[] = NO_REJECTIONS;
  idEntry = 0;
  packedHexEntry = 0;
  packedMeshEntry = 0;

  constructor(
    readonly document: ConfigDocument,
    readonly section: number,
    /** In `GameMap.placements` and `GameMap.ids`. */
    readonly index: number,
    readonly origin: Origin,
    readonly protoEntry: number,
  ) {
    const { traits } = origin;
    this.hex = traits.hex;
    this.ownership = traits.ownership;
    this.isStatic = traits.isStatic;
    this.isHidden = traits.isHidden;
    this.mesh = traits.mesh;
    this.lines = traits.lines;
  }

  get isItem(): boolean {
    return this.origin.isItem;
  }

  get prototype(): Prototype | undefined {
    return this.origin.prototype;
  }

  get header(): Span {
    return this.document.span(this.section);
  }

  /** The line of its own that sets a property. Slow for the packed two. */
  ownSetting(name: string): Setting | undefined {
    const packed = this.#packedEntry(name);
    if (packed === 0) return settingNamed(this.settings, name);
    const lines: Lines = { settings: [], rejections: [] };
    this.origin.reader.read(this.document, packed, lines);
    return lines.settings[0];
  }

  /** The line that gives a property its value: its own, or a prototype's. */
  setting(name: string): Setting | undefined {
    return this.ownSetting(name) ?? this.prototype?.setting(name);
  }

  /** Its own value for a property, or else its header. */
  spanOf(name: string): Span {
    const entry = this.#packedEntry(name) ||
      settingNamed(this.settings, name)?.entry;
    return entry ? this.document.valueSpan(entry) : this.header;
  }

  hasOwn(name: string): boolean {
    return this.#packedEntry(name) !== 0 ||
      settingNamed(this.settings, name) !== undefined;
  }

  /** Whether a fault, reported where it is, leaves this property's value unknown. */
  doubts(name: string): boolean {
    if (this.hasOwn(name)) return false;
    return this.garbles(name) || (this.prototype?.doubts(name) ?? true);
  }

  /** Whether a line of its own fails to set this property. */
  garbles(name: string): boolean {
    return this.rejections.some((line) => isMeantFor(line, name));
  }

  /** The effective first four bytes: a flag, an enum, a number, a pair or a colour. */
  word(name: string): number {
    return this.setting(name)?.value.word ?? 0;
  }

  #packedEntry(name: string): number {
    if (name === "Hex") return this.packedHexEntry;
    return name === "MultihexMesh" ? this.packedMeshEntry : 0;
  }
}

/** Whether a rejected line has this property's key, or a misspelling of it. */
export function isMeantFor(line: Rejection, name: string): boolean {
  const { property, document, entry } = line;
  if (property) return property.name === name;
  return hintAmong(document.key(entry), [name]) !== undefined;
}
