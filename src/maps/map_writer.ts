// server = strings, u32 count, critters, u32 count, items
// client = strings, u32 count, the static items that are not hidden
// entity = i64 id, u64 hash of its prototype's id, u32-sized blob
import { Column } from "../../assembly/protocol/symbols.ts";
import { bytesOf } from "../core/core.ts";
import { Region } from "../core/region.ts";
import {
  type EntityWriter,
  listStrings,
  type Patches,
} from "../entities/entity_writer.ts";
import type { Setting } from "../entities/setting.ts";
import type { Features } from "../schema/features.ts";
import type { EntityType, Side } from "../schema/schema.ts";
import type { GameMap, Origin, Placement } from "./game_map.ts";

export const MAP_SIDES = ["server", "client"] as const;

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
    // The engine goes by the prototype here, whatever the placement says.
    const statics = placements.filter(({ origin }) => origin.traits.isStatic);
    const shown = statics.filter(({ origin }) => !origin.traits.isHidden);
    this.#numbers.hold(bytesOf(map.document.numbers));
    return this.writer.files([() => {
      this.writer.stringTable(this.#strings("server", placements));
      this.#entities("server", map, critters);
      this.#entities("server", map, placements.slice(critters.length));
    }, () => {
      this.writer.stringTable(this.#strings("client", statics));
      this.#entities("client", map, shown);
    }]);
  }

  #strings(side: Side, placements: Placement[]): number[] {
    const table = ++this.#tables;
    const strings = new Set<number>();
    for (const { origin, settings } of placements) {
      listStrings(side, settings, strings);
      const template = this.#templateOf(origin);
      if (template.listedIn === table) continue;
      const kept = settings.length === 0
        ? template.naming
        : template.naming.filter(
          ({ property }) => !settings.some((own) => own.property === property),
        );
      listStrings(side, kept, strings);
      if (kept.length === template.naming.length) template.listedIn = table;
    }
    return this.writer.symbols.sortByHash(strings);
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
      const template = this.#templateOf(placement.origin);
      writer.u32(idHalves[index * 2]);
      writer.u32(idHalves[index * 2 + 1]);
      writer.u32(template.hashLow);
      writer.u32(template.hashHigh);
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
