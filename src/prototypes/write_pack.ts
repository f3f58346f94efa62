// pack = strings, u32 types, types x { u32 count, u16-sized type name,
//        count x { u16-sized id, u32-sized blob } }
import {
  type EntityWriter,
  listStrings,
  NO_PATCHES,
} from "../entities/entity_writer.ts";
import type { Features } from "../schema/features.ts";
import { type Side, SIDES } from "../schema/schema.ts";
import type { Prototype } from "./prototype.ts";

export function packPathOf(pack: string, side: Side): string {
  return `${pack}.fopro-bin-${side}`;
}

/**
 * A pack's file for each of `SIDES`, valid until the writer's next. Types and
 * prototypes keep the order of `prototypes`, which is that of their files' paths.
 */
export function writePrototypePack(
  writer: EntityWriter,
  prototypes: Prototype[],
  _features: Features,
): Uint8Array[] {
  const { symbols } = writer;
  const byType = Map.groupBy(prototypes, ({ type }) => type);
  return writer.files(SIDES.map((side) => () => {
    const strings = new Set<number>();
    for (const { effective } of prototypes) {
      listStrings(side, effective, strings);
    }
    writer.stringTable(symbols.sortByHash(strings));
    writer.u32(byType.size);
    for (const [type, group] of byType) {
      const layout = writer.layoutOf(type, side);
      writer.u32(group.length);
      writer.text(symbols.of(type.name), 2);
      for (const { nameSymbol, effective } of group) {
        writer.text(nameSymbol, 2);
        writer.blob(layout, writer.patchesOf(effective), NO_PATCHES);
      }
    }
  }));
}
