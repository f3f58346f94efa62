// pack = strings, u32 types, types x { u32 count, u16-sized type name,
//        count x { u16-sized id, u32-sized blob } }
import type { EntityWriter } from "../entities/entity_writer.ts";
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
  const { symbols, table } = writer;
  const inOrder = <T>(list: T[], symbolOf: (element: T) => number) => {
    if (!features.sortedPrototypes) return list;
    const bySymbol = new Map(
      list.map((element) => [symbolOf(element), element]),
    );
    return symbols.sortByHash(bySymbol.keys()).map((symbol) =>
      bySymbol.get(symbol)!
    );
  };
  table.reset(prototypes.length, 0);
  const groups = inOrder(
    [...Map.groupBy(prototypes, ({ type }) => type)],
    ([type]) => symbols.of(type.name),
  ).map(([type, members]) => ({
    count: members.length,
    ...table.addPrototypes(
      type,
      inOrder(members, ({ nameSymbol }) => nameSymbol)
        .map((member) => member.templateIn(table)),
    ),
  }));

  return writer.files(SIDES.map((side) => () => {
    const listsServer = side === "client" &&
      features.clientPackHasServerStrings;
    for (const group of groups) {
      writer.listStrings(side, group);
      if (listsServer) writer.listStrings("server", group);
    }
    writer.stringTable("hash");
    writer.u32(groups.length);
    for (const group of groups) {
      writer.u32(group.count);
      writer.name(group.type.name);
      writer.prototypes(side, group);
    }
  }));
}
