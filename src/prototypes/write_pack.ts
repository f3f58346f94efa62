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
 * A pack's file for each of `SIDES`, valid until the writer's next. Unless the
 * engine sorts them, types and prototypes keep the order of `prototypes`.
 */
export function writePrototypePack(
  writer: EntityWriter,
  prototypes: Prototype[],
  features: Features,
): Uint8Array[] {
  const { symbols } = writer;
  const inOrder = <T>(list: T[], symbolOf: (element: T) => number) => {
    if (!features.sortedPrototypes) return list;
    const bySymbol = new Map(
      list.map((element) => [symbolOf(element), element]),
    );
    return symbols.sortByHash(bySymbol.keys()).map((symbol) =>
      bySymbol.get(symbol)!
    );
  };
  const byType = inOrder(
    [...Map.groupBy(prototypes, ({ type }) => type)],
    ([type]) => symbols.of(type.name),
  ).map(([type, group]) =>
    [type, inOrder(group, ({ nameSymbol }) => nameSymbol)] as const
  );
  return writer.files(SIDES.map((side) => () => {
    const listsServer = side === "client" &&
      features.clientPackHasServerStrings;
    const strings = new Set<number>();
    for (const { effective } of prototypes) {
      listStrings(side, effective, strings);
      if (listsServer) listStrings("server", effective, strings);
    }
    writer.stringTable(symbols.sortByHash(strings));
    writer.u32(byType.length);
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
