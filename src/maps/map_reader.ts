import type { Lines } from "../entities/setting.ts";
import type { Catalog } from "../prototypes/catalog.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { type ConfigParser, Mode } from "../syntax/config_parser.ts";
import { parseInteger } from "../syntax/numbers.ts";
import { isGrave } from "../syntax/syntax_findings.ts";
import { isInside, type MapSize, xOf, yOf } from "./cell.ts";
import type {
  GameMap,
  MapFile,
  Origin,
  Placement,
  StraySection,
} from "./game_map.ts";
import { assignIds } from "./placement_ids.ts";
import { PlacementReader } from "./placement_reader.ts";
import { Ownership } from "./traits.ts";

export const ANCHOR = "ProtoMap";
/** In a nested section's name, the map whose anchor came last. */
export const CURRENT_MAP = "$Name";

/** A map's sections, before they are read. */
interface Outline {
  name: string;
  prototype: Prototype;
  Critter: number[];
  Item: number[];
}

/** A section's name, split at its first `/`. */
interface Address {
  owner?: string;
  kind: string;
}

/** What a map's outputs are named by: its id as written, before any migration rule. */
export function mapNameOf(anchor: Prototype): string {
  return anchor.writtenName;
}

/** Reads map files as far as they can be read. Rules judge what it finds. */
export class MapReader {
  readonly #critters: PlacementReader;
  readonly #items: PlacementReader;
  /** By the symbol of the section's name. */
  readonly #addresses = new Map<number, Address>();

  constructor(catalog: Catalog, private readonly parser: ConfigParser) {
    this.#critters = new PlacementReader(catalog.shelf("Critter"), parser);
    this.#items = new PlacementReader(catalog.shelf("Item"), parser);
  }

  /** @param bytes The file's whole text, where the catalog has only its head. */
  parse(file: PrototypeFile, bytes: Uint8Array = file.bytes): ConfigDocument {
    return this.parser.parse(file.document.source.file, bytes, Mode.Packed);
  }

  read(
    file: PrototypeFile,
    document: ConfigDocument = this.parse(file),
  ): MapFile {
    const strays: StraySection[] = [];
    const outlines = this.#outline(file, document, strays);
    const strayIds = new Set(strays.flatMap(({ section }) => {
      const entry = document.entries(section).get("$Id");
      return (entry && parseInteger(document.value(entry))) || [];
    }));
    const maps = outlines
      .map((outline) => this.#readMap(document, outline, strayIds));
    return { file, document, maps, strays };
  }

  /**
   * Each map's placements of one item, at a fraction of the cost of `read`.
   * Nothing if the file's structure is broken, which may hide some.
   */
  readItems(file: PrototypeFile, item: Prototype): Map<Prototype, Placement[]> {
    const document = this.parse(file);
    const strays: StraySection[] = [];
    const outlines = this.#outline(file, document, strays);
    const isBroken = strays.length > 0 || document.problems.some(isGrave);
    if (isBroken) return new Map();
    const lines: Lines = { settings: [], rejections: [] };
    return new Map(outlines.map(({ prototype, Item }) => [
      prototype,
      Item.filter((at) => this.#items.prototypeOf(document, at) === item)
        .map((at, index) => this.#items.read(document, at, index, lines)),
    ]));
  }

  #outline(
    file: PrototypeFile,
    document: ConfigDocument,
    strays: StraySection[],
  ): Outline[] {
    const outlines = file.prototypes.filter(({ type }) => type.name === "Map")
      .map((prototype): Outline => ({
        name: mapNameOf(prototype),
        prototype,
        Critter: [],
        Item: [],
      }));
    const byName = new Map(outlines.toReversed().map((map) => [map.name, map]));
    const byStart = new Map(outlines.map((map) => [
      map.prototype.document.span(map.prototype.section).start,
      map,
    ]));

    let current: Outline | undefined;
    for (let section = document.sectionEnd(0); section < document.length;) {
      const { owner, kind } = this.#addressOf(document, section);
      const map = owner === CURRENT_MAP ? current : byName.get(owner!);
      if (owner === undefined) {
        if (kind === ANCHOR) {
          current = byStart.get(document.span(section).start);
        } else strays.push({ section, reason: "unknown" });
      } else if (kind !== "Item" && kind !== "Critter") {
        strays.push({ section, reason: "unknown-nested" });
      } else if (map) {
        section = takeRun(document, section, map[kind]);
        continue;
      } else {
        const reason = owner === CURRENT_MAP
          ? "before-anchor"
          : "undeclared-owner";
        strays.push({ section, reason });
      }
      section = document.sectionEnd(section);
    }
    return outlines;
  }

  #addressOf(document: ConfigDocument, section: number): Address {
    let address = this.#addresses.get(document.keySymbol(section));
    if (address === undefined) {
      const name = document.key(section), slash = name.indexOf("/");
      const owner = slash < 0 ? undefined : name.slice(0, slash);
      address = { owner, kind: name.slice(slash + 1) };
      this.#addresses.set(document.keySymbol(section), address);
    }
    return address;
  }

  #readMap(
    document: ConfigDocument,
    outline: Outline,
    strayIds: Set<bigint>,
  ): GameMap {
    const { name, prototype } = outline;
    const lines: Lines = { settings: [], rejections: [] };
    const placements: Placement[] = [];
    this.#critters.readAll(document, outline.Critter, placements, lines);
    this.#items.readAll(document, outline.Item, placements, lines);
    const word = prototype.setting("Size")?.value.word ?? 0;
    const size = { width: xOf(word), height: yOf(word) };
    const { ids, renumbered } = assignIds(placements);
    return {
      name,
      prototype,
      document,
      width: size.width,
      height: size.height,
      placements,
      unusual: placements.filter((placement) => !isUsual(placement, size)),
      origins: originsOf(placements),
      ids,
      renumbered,
      strayIds,
      lines,
    };
  }
}

/** Adds a section, and those after it with its header; returns the next. */
function takeRun(
  document: ConfigDocument,
  section: number,
  into: number[],
): number {
  const header = document.keySymbol(section);
  while (section < document.length && document.keySymbol(section) === header) {
    into.push(section);
    section = document.sectionEnd(section);
  }
  return section;
}

function isUsual(placement: Placement, size: MapSize): boolean {
  const { origin, hex } = placement;
  return origin.isItem && origin.prototype !== undefined &&
    placement.settings.length + placement.rejections.length === 0 &&
    placement.ownership === Ownership.MapHex &&
    // An item that has no Hex is at 0 0.
    hex !== 0 && isInside(hex, size);
}

function originsOf(placements: Placement[]): Origin[] {
  const origins: Origin[] = [];
  for (const { origin } of placements) {
    if (origin.listedIn === origins) continue;
    origin.listedIn = origins;
    origins.push(origin);
  }
  return origins;
}
