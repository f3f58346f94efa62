import { type Lines, mergeSettings } from "../entities/setting.ts";
import type { Shelf } from "../prototypes/shelf.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { type ConfigParser, Form } from "../syntax/config_parser.ts";
import { type Origin, Placement } from "./game_map.ts";
import { applyTraits, DEFAULT_TRAITS } from "./traits.ts";

const NO_KEY = -2;

/** Reads the sections of one kind of placement: critters, or items. */
export class PlacementReader {
  readonly #isItem: boolean;
  readonly #idKey: number;
  readonly #protoKey: number;
  readonly #hexKey: number;
  readonly #meshKey: number;
  /** By the symbol of `$Proto`. */
  readonly #origins = new Map<number | undefined, Origin>();

  constructor(private readonly shelf: Shelf, parser: ConfigParser) {
    const { type } = shelf.reader;
    this.#isItem = type.name === "Item";
    this.#idKey = parser.symbols.of("$Id");
    this.#protoKey = parser.symbols.of("$Proto");
    parser.pack("$Id", Form.Integer);
    // Packed cells are the stored bytes, unless the engine's are wider or a
    // former name competes for the property.
    const pack = (name: string, form: Form) => {
      const isPackable = type.properties.get(name)?.base.size === 4 &&
        ![...type.propertyRenames.values()].includes(name);
      if (isPackable) parser.pack(name, form);
      return isPackable ? parser.symbols.of(name) : NO_KEY;
    };
    this.#hexKey = pack("Hex", Form.Cell);
    this.#meshKey = pack("MultihexMesh", Form.Cells);
  }

  prototypeOf(
    document: ConfigDocument,
    section: number,
  ): Prototype | undefined {
    const protoEntry = document.find(section, this.#protoKey) ?? 0;
    return this.#originOf(document, protoEntry).prototype;
  }

  /** Reads sections onto the end of a map's placements. */
  readAll(
    document: ConfigDocument,
    sections: number[],
    into: Placement[],
    all: Lines,
  ): void {
    for (const section of sections) {
      into.push(this.read(document, section, into.length, all));
    }
  }

  /** @param all Takes the placement's lines too. */
  read(
    document: ConfigDocument,
    section: number,
    index: number,
    all: Lines,
  ): Placement {
    const protoEntry = document.find(section, this.#protoKey) ?? 0;
    const origin = this.#originOf(document, protoEntry);
    const placement = new Placement(
      document,
      section,
      index,
      origin,
      protoEntry,
    );
    if (this.#readPacked(placement) > 0) this.#readOwn(placement, all);
    return placement;
  }

  /** Takes `$Id` and the packed cells; returns how many other lines it has. */
  #readPacked(placement: Placement): number {
    const { document, section, protoEntry } = placement, { numbers } = document;
    let others = 0;
    for (
      let at = section + 1, end = document.sectionEnd(section);
      at < end;
      at++
    ) {
      if (at === protoEntry || !document.isEntry(at)) continue;
      const key = document.keySymbol(at), packed = document.packedIndex(at);
      if (key === this.#idKey) placement.idEntry = at;
      else if (key === this.#hexKey && packed >= 0) {
        placement.packedHexEntry = at;
        placement.hex = numbers[packed + 1];
      } else if (key === this.#meshKey && packed >= 0) {
        placement.packedMeshEntry = at;
        placement.mesh = numbers.subarray(
          packed + 1,
          packed + 1 + numbers[packed],
        );
      } else others++;
    }
    return others;
  }

  #readOwn(placement: Placement, all: Lines): void {
    const { document, section, origin } = placement;
    const settingsBefore = all.settings.length;
    const rejectionsBefore = all.rejections.length;
    for (let at = section + 1; at < document.sectionEnd(section); at++) {
      const isTaken = at === placement.protoEntry || at === placement.idEntry ||
        at === placement.packedHexEntry || at === placement.packedMeshEntry;
      if (!isTaken && document.isEntry(at)) {
        origin.reader.read(document, at, all);
      }
    }
    if (all.settings.length > settingsBefore) {
      placement.settings = mergeSettings([all.settings.slice(settingsBefore)]);
      applyTraits(placement, placement.settings, this.#isItem);
    }
    if (all.rejections.length > rejectionsBefore) {
      placement.rejections = all.rejections.slice(rejectionsBefore);
    }
  }

  #originOf(document: ConfigDocument, protoEntry: number): Origin {
    const symbol = protoEntry ? document.valueSymbol(protoEntry) : undefined;
    return this.#origins.get(symbol) ?? this.#addOrigin(document, symbol);
  }

  #addOrigin({ symbols }: ConfigDocument, symbol?: number): Origin {
    const { shelf } = this, { reader } = shelf, isItem = this.#isItem;
    const prototype = symbol === undefined
      ? undefined
      : shelf.find(symbols.text(symbol));
    const traits = { ...DEFAULT_TRAITS };
    applyTraits(traits, prototype?.effective ?? [], isItem);
    const origin = { reader, isItem, prototype, traits, listedIn: undefined };
    this.#origins.set(symbol, origin);
    return origin;
  }
}
