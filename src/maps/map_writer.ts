// Either file may start with a header: "FOMB", u32 version.
// server = strings, u32 count, critters, u32 count, items
// client = strings, u32 count, the static items that are not hidden
// entity = i64 id, u64 hash of its prototype's id, u32-sized blob
import { Column } from "../../assembly/protocol/symbols.ts";
import { bytesOf } from "../core/core.ts";
import { Region } from "../core/region.ts";
import type { Symbols } from "../core/symbols.ts";
import {
  type EntityWriter,
  listStrings,
  type Patches,
} from "../entities/entity_writer.ts";
import type { Setting } from "../entities/setting.ts";
import type { Features } from "../schema/features.ts";
import type { EntityType, Side } from "../schema/schema.ts";
import type { GameMap, Origin, Placement } from "./game_map.ts";
import type { Traits } from "./traits.ts";

export const MAP_SIDES = ["server", "client"] as const;

/** `FOMB` as a little-endian word, and the version. */
const HEADER = [0x424d4f46, 1];

export function mapPathOf(name: string, side: Side): string {
  return `${name}.fomap-bin-${side}`;
}

/** What the placements of one prototype start from. */
interface Template {
  patches: Patches;
  hashLow: number;
  hashHigh: number;
  /** The settings that put strings into a table. */
  naming: Setting[];
  /** The serial number of the last table that took all of those. */
  listedIn: number;
}

/** Writes maps whose placements all have a prototype and no rejected line. */
export class MapWriter {
  readonly #templates = new Map<Origin, Template>();
  readonly #numbers: Region;
  /** For each type, room for the patches of one placement. */
  readonly #own = new Map<EntityType, Patches>();
  /** The template of each placement of the map being written. */
  #placed: Template[] = [];
  #tables = 0;

  constructor(
    private readonly writer: EntityWriter,
    readonly features: Features,
  ) {
    this.#numbers = new Region(writer.core);
  }

  /** The map's file for each of `MAP_SIDES`, valid until the writer's next. */
  write(map: GameMap): Uint8Array[] {
    const { placements } = map;
    const critters = placements.filter(({ origin }) => !origin.isItem);
    const { placementChoosesClientItems } = this.features;
    const deciding = (placement: Placement): Traits =>
      placementChoosesClientItems ? placement : placement.origin.traits;
    const statics = placements.filter((item) => deciding(item).isStatic);
    const shown = statics.filter((item) => !deciding(item).isHidden);
    this.#placed = placements.map(({ origin }) => this.#templateOf(origin));
    const serverStrings = this.#strings("server", placements);
    const { symbols } = this.writer;
    const clientStrings = this.#strings("client", statics);
    this.#numbers.hold(bytesOf(map.document.numbers));
    return this.writer.files([() => {
      this.#begin(symbols.sortByHash(serverStrings));
      this.#entities("server", map, critters);
      this.#entities("server", map, placements.slice(critters.length));
    }, () => {
      this.#begin(
        this.features.clientMapHasServerStrings
          ? sortByText(symbols, new Set([...clientStrings, ...serverStrings]))
          : symbols.sortByHash(clientStrings),
      );
      this.#entities("client", map, shown);
    }]);
  }

  #begin(strings: number[]): void {
    if (this.features.mapHeader) {
      for (const word of HEADER) this.writer.u32(word);
    }
    this.writer.stringTable(strings);
  }

  #strings(side: Side, placements: Placement[]): Set<number> {
    const table = ++this.#tables;
    const strings = new Set<number>();
    for (const { index, settings } of placements) {
      if (settings.length > 0) listStrings(side, settings, strings);
      const template = this.#placed[index];
      if (template.listedIn === table) continue;
      const kept = settings.length === 0
        ? template.naming
        : template.naming.filter(
          ({ property }) => !settings.some((own) => own.property === property),
        );
      listStrings(side, kept, strings);
      if (kept.length === template.naming.length) template.listedIn = table;
    }
    return strings;
  }

  /** @param placements All of one type. */
  #entities(side: Side, map: GameMap, placements: Placement[]): void {
    const { writer } = this;
    writer.u32(placements.length);
    if (placements.length === 0) return;
    const { type } = placements[0].origin.reader;
    const layout = writer.layoutOf(type, side);
    const own = this.#own.get(type) ?? writer.newPatches(type.properties.size);
    this.#own.set(type, own);
    const hexId = type.properties.get("Hex")?.id ?? 0;
    const meshId = type.properties.get("MultihexMesh")?.id ?? 0;
    const idHalves = new Int32Array(map.ids.buffer);
    const cellsOf = (entry: number) =>
      this.#numbers.address + (map.document.packedIndex(entry) + 1) * 4;

    for (const placement of placements) {
      const { index, packedHexEntry, packedMeshEntry, mesh } = placement;
      own.count = own.size = 0;
      for (const setting of placement.settings) writer.addSetting(own, setting);
      if (packedHexEntry) {
        writer.addPatch(own, hexId, cellsOf(packedHexEntry), 4);
      }
      if (packedMeshEntry) {
        writer.addPatch(own, meshId, cellsOf(packedMeshEntry), mesh.length * 4);
      }
      const template = this.#placed[index];
      writer.u64(idHalves[index * 2], idHalves[index * 2 + 1]);
      writer.u64(template.hashLow, template.hashHigh);
      writer.blob(layout, template.patches, own);
    }
  }

  #templateOf(origin: Origin): Template {
    let template = this.#templates.get(origin);
    if (template === undefined) {
      const { effective, nameSymbol } = origin.prototype!;
      const row = this.writer.symbols.row(nameSymbol);
      template = {
        hashLow: this.writer.symbols.core.words[row + Column.HashLow],
        hashHigh: this.writer.symbols.core.words[row + Column.HashHigh],
        patches: this.writer.patchesOf(effective),
        naming: effective.filter(({ value }) => value.strings.length > 0),
        listedIn: 0,
      };
      this.#templates.set(origin, template);
    }
    return template;
  }
}

/** By their bytes, which is not the order of JavaScript's strings. */
function sortByText(symbols: Symbols, strings: Set<number>): number[] {
  return Array.from(
    strings,
    (symbol) => ({ symbol, text: symbols.bytes(symbol) }),
  )
    .sort(({ text: a }, { text: b }) => {
      let at = 0;
      while (at < a.length && a[at] === b[at]) at++;
      return (a[at] ?? -1) - (b[at] ?? -1);
    })
    .map(({ symbol }) => symbol);
}
