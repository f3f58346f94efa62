import type { GameMap, MapFile } from "../maps/game_map.ts";
import { ANCHOR, CURRENT_MAP } from "../maps/map_reader.ts";
import type { Placement } from "../maps/placement.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { annotate } from "./annotate.ts";
import { areEqual, ByteSink } from "./byte_sink.ts";
import {
  flatAnchorFields,
  ownAnchorFields,
  placementFields,
  type SavedField,
} from "./fields.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { inSavingOrder } from "./saving_order.ts";
import { SectionWriter } from "./section_writer.ts";
import type { Speller } from "./speller.ts";

const CRITTER = `${CURRENT_MAP}/Critter`, ITEM = `${CURRENT_MAP}/Item`;

export interface FormatContext {
  speller: Speller;
  /** The anchors that must go on giving their heirs just what they give now. */
  unflattened: Set<Prototype>;
}

/** A map's first section that is out of place, or is not written as it is saved. */
export interface Deviation {
  kind: "order" | "text";
  map: GameMap;
  section: number;
}

export interface FormattedFile {
  bytes: Uint8Array;
  deviations: Deviation[];
}

/**
 * The file with these maps, which have no errors, in the mapper's form and all
 * else byte for byte. Gives nothing if that is what the file holds already.
 *
 * @throws {InputError} If the text cannot be written anew without changing it.
 */
export function formatFile(
  mapFile: MapFile,
  maps: GameMap[],
  context: FormatContext,
): FormattedFile | undefined {
  return new FileFormatter(mapFile, context).format(maps);
}

class FileFormatter {
  readonly #source: Uint8Array;
  readonly #layout: Layout;
  readonly #out: ByteSink;
  readonly #writer: SectionWriter;
  readonly #deviations: Deviation[] = [];

  constructor(
    private readonly mapFile: MapFile,
    private readonly context: FormatContext,
  ) {
    this.#source = mapFile.document.source.bytes;
    this.#layout = layoutOf(mapFile.document);
    this.#out = new ByteSink(this.#source.length);
    this.#writer = new SectionWriter(this.#out, this.#layout.lineEnd);
  }

  format(maps: GameMap[]): FormattedFile | undefined {
    const { document } = this.mapFile;
    const { blocks, preambleEnd, tailStart } = this.#layout;
    const byAnchorStart = new Map(maps.map((map) => [
      map.prototype.document.span(map.prototype.section).start,
      map,
    ]));
    const isPlacement = new Uint8Array(document.length);
    for (const { table } of maps) {
      for (const { section } of table.all) isPlacement[section] = 1;
    }

    const [[first, { start: firstStart }]] = blocks;
    const opensWithSibling = !isPlacement[first] &&
      !byAnchorStart.has(document.span(first).start);
    this.#copy(0, opensWithSibling ? firstStart : preambleEnd);
    for (const [section, { start, end }] of blocks) {
      if (isPlacement[section]) continue;
      // Anywhere but at its anchor, a map would capture a sibling's `$Name`.
      const map = byAnchorStart.get(document.span(section).start);
      if (map) this.#writeMap(map, section);
      else this.#copy(start, end);
    }
    this.#copy(tailStart, this.#source.length);
    if (this.#matches(0, 0, this.#source.length)) return undefined;
    return { bytes: this.#out.since(0), deviations: this.#deviations };
  }

  #writeMap(map: GameMap, anchor: number): void {
    const { speller, unflattened } = this.context;
    const { document } = this.mapFile;
    let misplaced: number | undefined, miswritten: number | undefined;
    const write = (name: string, section: number, fields: SavedField[]) => {
      const { start, end, remarks } = this.#layout.blocks.get(section)!;
      const written = this.#out.length;
      const annotated = annotate(fields, { document, section }, remarks);
      this.#writer.write(name, annotated, remarks);
      if (!miswritten && !this.#matches(written, start, end)) {
        miswritten = section;
      }
    };

    const isFlat = !unflattened.has(map.prototype);
    const anchorFields = isFlat ? flatAnchorFields : ownAnchorFields;
    write(ANCHOR, anchor, anchorFields(map, speller));
    let previous = anchor;
    for (const placement of inSavingOrder(map)) {
      const { section } = placement;
      if (section !== document.sectionEnd(previous)) misplaced ??= section;
      write(
        headerOf(placement),
        section,
        placementFields(map, placement, speller),
      );
      previous = section;
    }
    if (misplaced) {
      this.#deviations.push({ kind: "order", map, section: misplaced });
    }
    if (miswritten) {
      this.#deviations.push({ kind: "text", map, section: miswritten });
    }
  }

  #copy(start: number, end: number): void {
    this.#out.bytes(this.#source.subarray(start, end));
  }

  /**
   * Whether the output from `written` on is this part of the source. The file's
   * last, blank line may be absent: editors trim it, and later mappers omit it.
   */
  #matches(written: number, start: number, end: number): boolean {
    const output = this.#out.since(written);
    const source = this.#source.subarray(start, end);
    const { length } = this.#layout.lineEnd;
    return areEqual(output, source) || (end === this.#source.length &&
      areEqual(output.subarray(0, -length), source));
  }
}

function headerOf({ isItem }: Placement): string {
  return isItem ? ITEM : CRITTER;
}
