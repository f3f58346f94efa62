// A map file, resolved against a game's prototypes.
import type { Lines } from "../entities/setting.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { MapSize } from "./cell.ts";
import type { Placement } from "./placement.ts";
import type { PlacementTable } from "./placement_table.ts";

export interface MapFile {
  file: PrototypeFile;
  /** With its nested sections. */
  document: ConfigDocument;
  maps: GameMap[];
  /** Sections that belong to no map. */
  strays: StraySection[];
}

export interface StraySection {
  section: number;
  reason: "unknown" | "unknown-nested" | "before-anchor" | "undeclared-owner";
}

export interface GameMap extends MapSize {
  /** What its outputs are named by. */
  name: string;
  /** Its `[ProtoMap]` anchor. */
  prototype: Prototype;
  document: ConfigDocument;
  /** Its placements. */
  table: PlacementTable;
  /**
   * Those of them that may be more than a known item with its cells packed and
   * inside the map. They are few, and most rules need look at no others.
   */
  unusual: Placement[];
  /** The id of each placement, after repair. */
  ids: BigInt64Array;
  /** The placements whose `$Id` is not the id that they get. */
  renumbered: Placement[];
  /** The `$Id`s of its file's stray sections, which may be meant for it. */
  strayIds: Set<bigint>;
  /** Those of all placements, but for the `Hex` and `MultihexMesh` packed. */
  lines: Lines;
}
