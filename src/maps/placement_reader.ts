import { Key, PLACED_WORDS } from "../../assembly/protocol/placements.ts";
import { bytesOf } from "../core/core.ts";
import { type Lines, mergeSettings } from "../entities/setting.ts";
import type { Catalog } from "../prototypes/catalog.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { Shelf } from "../prototypes/shelf.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { type ConfigParser, Form } from "../syntax/config_parser.ts";
import { cellOfSize, type MapSize } from "./cell.ts";
import type { GameMap } from "./game_map.ts";
import type { Origin, Placement } from "./placement.ts";
import { PlacementRoom } from "./placement_room.ts";
import { PlacementTable } from "./placement_table.ts";
import { applyTraits, DEFAULT_TRAITS, Ownership } from "./traits.ts";

const NO_KEY = -2;
const PLACED_BYTES = PLACED_WORDS * 4, ID_BYTES = 8;

/** A map's sections, by the kind that they place. */
export interface Sections {
  Critter: number[];
  Item: number[];
}

/** The keys and the origins of critters, or of items. */
class OriginFinder {
  /** The address of a symbol for each `Key`. */
  readonly keys: number;
  readonly protoKey: number;
  /** By the symbol of `$Proto`. */
  readonly #origins = new Map<number | undefined, Origin>();

  constructor(private readonly shelf: Shelf, parser: ConfigParser) {
    const { type } = shelf.reader, { symbols } = parser;
    // Packed cells are the stored bytes, unless the engine's are wider or a
    // former name competes for the property.
    const pack = (name: string, form: Form) => {
      const isPackable = type.properties.get(name)?.base.size === 4 &&
        ![...type.propertyRenames.values()].includes(name);
      if (isPackable) parser.pack(name, form);
      return isPackable ? symbols.of(name) : NO_KEY;
    };
    const keys = [];
    keys[Key.Proto] = this.protoKey = symbols.of("$Proto");
    keys[Key.Id] = symbols.of("$Id");
    keys[Key.Hex] = pack("Hex", Form.Cell);
    keys[Key.Mesh] = pack("MultihexMesh", Form.Cells);
    parser.pack("$Id", Form.Integer);
    this.keys = symbols.core.store(bytesOf(Int32Array.from(keys)));
  }

  originOf(document: ConfigDocument, protoEntry: number): Origin {
    const symbol = protoEntry ? document.valueSymbol(protoEntry) : undefined;
    return this.#origins.get(symbol) ?? this.#addOrigin(document, symbol);
  }

  #addOrigin({ symbols }: ConfigDocument, symbol?: number): Origin {
    const { shelf } = this, { reader } = shelf;
    const isItem = reader.type.name === "Item";
    const prototype = symbol === undefined
      ? undefined
      : shelf.find(symbols.text(symbol));
    const traits = { ...DEFAULT_TRAITS };
    applyTraits(traits, prototype?.effective ?? [], isItem);
    const isUsual = isItem && prototype !== undefined &&
      traits.ownership === Ownership.MapHex &&
      traits.mesh.length + traits.lines.length === 0;
    const origin = { reader, isItem, prototype, traits, isUsual };
    this.#origins.set(symbol, origin);
    return origin;
  }
}

/** Reads the sections of critters and items. */
export class PlacementReader {
  readonly #critters: OriginFinder;
  readonly #items: OriginFinder;
  readonly #room: PlacementRoom;

  constructor(catalog: Catalog, parser: ConfigParser) {
    this.#critters = new OriginFinder(catalog.shelf("Critter"), parser);
    this.#items = new OriginFinder(catalog.shelf("Item"), parser);
    this.#room = new PlacementRoom(parser.symbols.core);
  }

  prototypeOfItem(
    document: ConfigDocument,
    section: number,
  ): Prototype | undefined {
    const protoEntry = document.find(section, this.#items.protoKey) ?? 0;
    return this.#items.originOf(document, protoEntry).prototype;
  }

  /** The `ids` are those written as plain numbers, and else 0. */
  read(
    document: ConfigDocument,
    sections: Sections,
    size: MapSize,
  ): Pick<GameMap, "table" | "unusual" | "lines" | "ids"> {
    const { table, ids } = this.#index(document, sections, size);
    const lines: Lines = { settings: [], rejections: [] };
    const { unusual } = table;
    for (const placement of unusual) {
      if (placement.hasOtherLines) readOtherLines(placement, lines);
    }
    return { table, unusual, lines, ids };
  }

  #index(
    document: ConfigDocument,
    { Critter, Item }: Sections,
    size: MapSize,
  ) {
    const room = this.#room, { core } = room;
    const count = Critter.length + Item.length;
    const rows = room.work.reserve(count * (PLACED_BYTES + ID_BYTES + 4));
    const ids = rows + count * PLACED_BYTES, given = ids + count * ID_BYTES;
    const protoEntries = room.list.reserve(count * 4);
    core.kernels.beginMap(
      room.records.addressOf(document.records),
      room.numbers.addressOf(document.numbers),
      cellOfSize(size),
      protoEntries,
    );
    const index = (
      { keys }: OriginFinder,
      sections: number[],
      first: number,
    ) => {
      core.words.set(sections, given >> 2);
      return core.kernels.indexPlacements(
        given,
        sections.length,
        keys,
        rows + first * PLACED_BYTES,
        ids + first * ID_BYTES,
      );
    };
    const ofCritters = index(this.#critters, Critter, 0);
    const origins = Array<Origin>(index(this.#items, Item, Critter.length));
    for (let at = 0; at < origins.length; at++) {
      origins[at] = (at < ofCritters ? this.#critters : this.#items)
        .originOf(document, core.words[(protoEntries >> 2) + at]);
    }
    const copy = core.copyWords(rows, count * PLACED_WORDS);
    return {
      table: new PlacementTable(room, document, copy, origins, Critter.length),
      ids: new BigInt64Array(core.bytes.slice(ids, given).buffer),
    };
  }
}

/** @param all Takes the placement's lines too. */
function readOtherLines(placement: Placement, all: Lines): void {
  const { document, section, origin } = placement;
  const settingsBefore = all.settings.length;
  const rejectionsBefore = all.rejections.length;
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    const isTaken = at === placement.protoEntry || at === placement.idEntry ||
      at === placement.packedHexEntry || at === placement.packedMeshEntry;
    if (!isTaken && document.isEntry(at)) origin.reader.read(document, at, all);
  }
  if (all.settings.length > settingsBefore) {
    placement.settings = mergeSettings([all.settings.slice(settingsBefore)]);
    applyTraits(placement, placement.settings, origin.isItem);
  }
  if (all.rejections.length > rejectionsBefore) {
    placement.rejections = all.rejections.slice(rejectionsBefore);
  }
}
