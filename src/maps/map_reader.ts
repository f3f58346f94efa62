import type { Catalog } from "../prototypes/catalog.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { type ConfigParser, Mode } from "../syntax/config_parser.ts";
import { parseInteger } from "../syntax/numbers.ts";
import { isGrave } from "../syntax/syntax_findings.ts";
import { type MapSize, xOf, yOf } from "./cell.ts";
import type { GameMap, MapFile, StraySection } from "./game_map.ts";
import type { Placement } from "./placement.ts";
import { repairIds } from "./placement_ids.ts";
import { PlacementReader, type Sections } from "./placement_reader.ts";

export const ANCHOR = "ProtoMap";
/** In a nested section's name, the map whose anchor came last. */
export const CURRENT_MAP = "$Name";
const NO_SIZE: MapSize = { width: 0, height: 0 };

/** A map's sections, before they are read. */
interface Outline extends Sections {
  name: string;
  prototype: Prototype;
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
  readonly #placements: PlacementReader;
  /** By the symbol of the section's name. */
  readonly #addresses = new Map<number, Address>();

  constructor(catalog: Catalog, private readonly parser: ConfigParser) {
    this.#placements = new PlacementReader(catalog, parser);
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
    const reader = this.#placements;
    return new Map(outlines.map(({ prototype, Item: all }) => {
      const Item = all
        .filter((section) =>
          reader.prototypeOfItem(document, section) === item
        );
      const { table } = reader.read(document, { Critter: [], Item }, NO_SIZE);
      return [prototype, table.all];
    }));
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
    const word = prototype.setting("Size")?.value.word ?? 0;
    const size = { width: xOf(word), height: yOf(word) };
    const placed = this.#placements.read(document, outline, size);
    const renumbered = repairIds(placed);
    return {
      name,
      prototype,
      document,
      ...size,
      ...placed,
      renumbered,
      strayIds,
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
