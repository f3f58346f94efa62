import { Placed, PLACED_WORDS } from "../../assembly/protocol/placements.ts";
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
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { Cell } from "./cell.ts";
import { Ownership, type Traits } from "./traits.ts";

/** What the placements that write the same `$Proto` share. */
export interface Origin {
  reader: SettingReader;
  isItem: boolean;
  /** Absent if `$Proto` is, or names none. */
  prototype?: Prototype;
  /** The prototype's own. */
  traits: Traits;
  /** It is a known item that lies on a hex, and covers no more. */
  isUsual: boolean;
}

const NO_SETTINGS: Setting[] = [];
const NO_REJECTIONS: Rejection[] = [];

/**
 * A critter or an item on a map, with its effective traits. Its `…Entry` fields
 * are records of `document`, and 0 where the section has no such line.
 */
export class Placement implements Traits {
  hex: Cell;
  mesh: Int32Array;
  lines: Uint8Array;
  ownership: Ownership;
  isStatic: boolean;
  isHidden: boolean;
  /** Its own, one for each property, but for the two packed entries. */
  settings: Setting[] = NO_SETTINGS;
  rejections: Rejection[] = NO_REJECTIONS;
  readonly section: number;
  readonly protoEntry: number;
  readonly idEntry: number;
  readonly packedHexEntry: number;
  readonly packedMeshEntry: number;
  /** Beyond those four entries. Whoever makes it must then read them. */
  readonly hasOtherLines: boolean;

  constructor(
    readonly document: ConfigDocument,
    /** In `GameMap.table` and `GameMap.ids`. */
    readonly index: number,
    readonly origin: Origin,
    rows: Int32Array,
  ) {
    const { traits } = origin, row = index * PLACED_WORDS;
    this.section = rows[row + Placed.Section];
    this.protoEntry = rows[row + Placed.ProtoEntry];
    this.idEntry = rows[row + Placed.IdEntry];
    this.packedHexEntry = rows[row + Placed.HexEntry];
    this.packedMeshEntry = rows[row + Placed.MeshEntry];
    this.hasOtherLines = rows[row + Placed.OtherLines] > 0;
    this.hex = this.packedHexEntry ? rows[row + Placed.Hex] : traits.hex;
    const { numbers } = document, mesh = rows[row + Placed.Mesh];
    this.mesh = mesh
      ? numbers.subarray(mesh, mesh + numbers[mesh - 1])
      : traits.mesh;
    this.ownership = traits.ownership;
    this.isStatic = traits.isStatic;
    this.isHidden = traits.isHidden;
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

/** Whether it is an item that lies on the map itself, static or not. */
export function isHexItem({ isItem, ownership }: Placement): boolean {
  return isItem && ownership === Ownership.MapHex;
}

/** Whether a rejected line has this property's key, or a misspelling of it. */
export function isMeantFor(line: Rejection, name: string): boolean {
  const { property, document, entry } = line;
  if (property) return property.name === name;
  return hintAmong(document.key(entry), [name]) !== undefined;
}
