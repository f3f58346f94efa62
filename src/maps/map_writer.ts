// Either file may start with a header: "FOMB", u32 version.
// server = strings, u32 count, critters, u32 count, items
// client = strings, u32 count, the static items that are not hidden
// entity = i64 id, u64 hash of its prototype's id, u32-sized blob
import { Reach } from "../../assembly/protocol/entities.ts";
import { bytesOf } from "../core/core.ts";
import { Region } from "../core/region.ts";
import type { Entities } from "../entities/entity_table.ts";
import type { EntityWriter } from "../entities/entity_writer.ts";
import type { Features } from "../schema/features.ts";
import type { Side } from "../schema/schema.ts";
import type { GameMap, Placement } from "./game_map.ts";

export const MAP_SIDES = ["server", "client"] as const;

/** `FOMB` as a little-endian word, and the version. */
const HEADER = [0x424d4f46, 1];
/** `Hex` and `MultihexMesh`. */
const PACKED_VALUES = 2;

export function mapPathOf(name: string, side: Side): string {
  return `${name}.fomap-bin-${side}`;
}

/** Writes maps whose placements all have a prototype and no rejected line. */
export class MapWriter {
  readonly #numbers: Region;

  constructor(
    private readonly writer: EntityWriter,
    readonly features: Features,
  ) {
    this.#numbers = new Region(writer.core);
  }

  /** The map's file for each of `MAP_SIDES`, valid until the writer's next. */
  write(map: GameMap): Uint8Array[] {
    const { writer } = this, { document, placements, lines } = map;
    this.#numbers.hold(bytesOf(document.numbers));
    writer.table.reset(
      placements.length,
      lines.settings.length + placements.length * PACKED_VALUES,
    );
    const split = placements.findIndex(({ isItem }) => isItem);
    const critterCount = split < 0 ? placements.length : split;
    const critters = this.#group(map, placements.slice(0, critterCount));
    const items = this.#group(map, placements.slice(critterCount));

    const listStrings = (side: Side) => {
      for (const group of [critters, items]) {
        if (group) writer.listStrings(side, group);
      }
    };
    const put = (side: Side, group?: Entities) =>
      group ? writer.placements(side, group) : writer.u32(0);
    return writer.files([() => {
      this.#header();
      listStrings("server");
      writer.stringTable("hash");
      put("server", critters);
      put("server", items);
    }, () => {
      const { clientMapHasServerStrings } = this.features;
      this.#header();
      listStrings("client");
      if (clientMapHasServerStrings) listStrings("server");
      writer.stringTable(clientMapHasServerStrings ? "text" : "hash");
      put("client", items);
    }]);
  }

  #header(): void {
    if (!this.features.mapHeader) return;
    for (const word of HEADER) this.writer.u32(word);
  }

  /** Adds placements, all of one type, to the writer's table. */
  #group(map: GameMap, placements: Placement[]): Entities | undefined {
    if (placements.length === 0) return undefined;
    const { table } = this.writer, { type } = placements[0].origin.reader;
    const hexId = type.properties.get("Hex")?.id ?? 0;
    const meshId = type.properties.get("MultihexMesh")?.id ?? 0;
    const idHalves = new Int32Array(map.ids.buffer);
    const cellsOf = (entry: number) =>
      this.#numbers.address + (map.document.packedIndex(entry) + 1) * 4;

    return table.group(type, () => {
      for (const placement of placements) {
        const { index, packedHexEntry, packedMeshEntry, mesh } = placement;
        for (const setting of placement.settings) table.set(setting);
        if (packedHexEntry) table.setStored(hexId, cellsOf(packedHexEntry), 4);
        if (packedMeshEntry) {
          table.setStored(meshId, cellsOf(packedMeshEntry), mesh.length * 4);
        }
        table.add(
          placement.prototype!.templateIn(table),
          this.#reachOf(placement),
          idHalves[index * 2],
          idHalves[index * 2 + 1],
        );
      }
    });
  }

  #reachOf(placement: Placement): Reach {
    const { isStatic, isHidden } = this.features.placementChoosesClientItems
      ? placement
      : placement.origin.traits;
    if (!isStatic) return Reach.Nothing;
    return isHidden ? Reach.Strings : Reach.Record;
  }
}
