// Either file may start with a header: "FOMB", u32 version.
// server = strings, u32 count, critters, u32 count, items
// client = strings, u32 count, the static items that are not hidden
// entity = i64 id, u64 hash of its prototype's id, u32-sized blob
import { Reach } from "../../assembly/protocol/entities.ts";
import { bytesOf } from "../core/core.ts";
import type { Entities } from "../entities/entity_table.ts";
import type { EntityWriter } from "../entities/entity_writer.ts";
import type { Features } from "../schema/features.ts";
import type { Side } from "../schema/schema.ts";
import type { GameMap } from "./game_map.ts";
import type { Origin } from "./placement.ts";
import type { Traits } from "./traits.ts";

export const MAP_SIDES = ["server", "client"] as const;

/** `FOMB` as a little-endian word, and the version. */
const HEADER = [0x424d4f46, 1];

export function mapPathOf(name: string, side: Side): string {
  return `${name}.fomap-bin-${side}`;
}

/** Writes maps whose placements all have a prototype and no rejected line. */
export class MapWriter {
  constructor(
    private readonly writer: EntityWriter,
    readonly features: Features,
  ) {}

  /** The map's file for each of `MAP_SIDES`, valid until the writer's next. */
  write(map: GameMap): Uint8Array[] {
    const { writer } = this, [critters, items] = this.#enter(map);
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

  /** Fills the writer's table. Gives the critters and the items, if there are any. */
  #enter({ table, unusual, lines, ids }: GameMap): (Entities | undefined)[] {
    const { table: entities, core } = this.writer;
    const { room, origins, length, critterCount } = table;
    const described = new Int32Array(origins.length * 2);
    origins.forEach(({ prototype, traits }, at) => {
      described[at * 2] = prototype!.templateIn(entities);
      described[at * 2 + 1] = reachOf(traits);
    });
    entities.reset(length, lines.settings.length);
    const take = (count: number, origin?: Origin) =>
      count > 0 ? entities.take(origin!.reader.type, count) : undefined;
    const critters = take(critterCount, origins[0]);
    const items = take(length - critterCount, origins.at(-1));
    core.kernels.enterPlacements(
      room.rows.addressOf(table.rows),
      room.work.hold(bytesOf(ids)),
      room.numbers.addressOf(table.document.numbers),
      room.list.hold(bytesOf(described)),
      (critters ?? items)?.start ?? 0,
      (items ?? critters)?.end ?? 0,
    );

    const { placementChoosesClientItems } = this.features;
    for (const placement of unusual) {
      const { index, settings, origin } = placement;
      const chooser = placementChoosesClientItems ? placement : origin.traits;
      entities.override(index, settings, reachOf(chooser));
    }
    return [critters, items];
  }
}

function reachOf({ isStatic, isHidden }: Traits): Reach {
  if (!isStatic) return Reach.Nothing;
  return isHidden ? Reach.Strings : Reach.Record;
}
