// What the writer hands to the page. All of it is plain data.
import type { Diagnostic, Severity } from "../diagnostics/diagnostic.ts";
import type { Cell, MapSize } from "../maps/cell.ts";
import type { Summary } from "../pipeline/report.ts";
import type { Side } from "../schema/schema.ts";
import type { Change } from "./change.ts";
import type { Geometry } from "./geometry.ts";

/**
 * A page opened from disk may load scripts and nothing else, so each data file is
 * a call of this global function, with its name and a list of deflated records in
 * base64.
 */
export const DATA_CALLBACK = "fobakeData";

export function dataPathOf(name: string): string {
  return `data/${name}.js`;
}

/** Where a record is: a data file's name, and a place in its list. */
export type Slot = [file: string, index: number];

/** The files that hold one JSON record, by name. */
export interface Documents {
  site: Site;
  findings: LinkedFinding[];
  /** By `nameOf` the sprite. */
  uses: [sprite: string, uses: Use[]][];
  changes: ShownChange[];
}

/** What the first page needs. */
export interface Site {
  title: string;
  side?: Side;
  /** Absent unless the report compares with a baked tree. */
  changeCount?: number;
  geometry: Geometry;
  /** A pixel can be clicked if its alpha is above this. */
  hitValue: number;
  summary: Summary;
  findingCount: number;
  sprites: SpriteEntry[];
  maps: MapEntry[];
}

export interface SpriteEntry {
  pack: string;
  /** What the game calls it. */
  path: string;
  /** As findings name its file. */
  source: string;
  /** Its container; absent if an error keeps it from being baked. */
  slot?: Slot;
  /** Of its gravest finding. */
  severity?: Severity;
}

/** A sprite's path in a baked tree, which is its name in links. */
export function nameOf({ pack, path }: { pack: string; path: string }): string {
  return `${pack}/${path}`;
}

export interface MapEntry extends MapSize {
  name: string;
  source: string;
  placementCount: number;
  findingCount: number;
  severity?: Severity;
  /** Its `Scene`. */
  slot: Slot;
}

export type Use =
  | { by: "prototype"; name: string; property: string; at: string }
  | { by: "map"; name: string; count: number; firstId: string }
  | { by: "sprite"; name: string };

export interface LinkedFinding extends Diagnostic {
  sprite?: string;
  map?: string;
  /** The id of a placement of `map`. */
  placement?: string;
}

export type ShownChange = Change & { before?: Slot; after?: Slot };

/** A property's name, its value as written, and where. */
export type SourceLine = [name: string, value: string, line: number];

/** A map, ready to draw. */
export interface Scene {
  prototypes: ScenePrototype[];
  looks: Look[];
  /** In the order of loading. */
  placements: ScenePlacement[];
  /** Cells that stop walking and shots. */
  blocked: Cell[];
  /** Cells that stop walking only. */
  shotThrough: Cell[];
  triggers: Cell[];
  /** Why those three are empty, for a map past the limit. */
  gridFault?: string;
}

export interface ScenePrototype {
  name: string;
  /** Its own and its ancestors', each with `file:line`. */
  properties: [name: string, value: string, at: string][];
}

/** How a placement is drawn. Many share one. */
export interface Look {
  /** Absent, as is `slot`, if no sprite of the report has the name that it asks for. */
  sprite?: string;
  slot?: Slot;
  direction: number;
  /** A `DrawLayer`, plus a tile's own layer. */
  layer: number;
  /** From the centre of its cell, in pixels. */
  shiftX: number;
  shiftY: number;
  /** It is sorted as if it stood this many cells further along y. */
  sortShift: number;
  opacity: number;
  isCritter: boolean;
  /** Players never see it. */
  isHidden: boolean;
}

export interface ScenePlacement {
  id: string;
  /** Into `Scene.prototypes`. */
  prototype: number;
  /** Of its section's header. */
  line: number;
  properties: SourceLine[];
  /** Into `Scene.looks`; absent for what is not on the ground. */
  look?: number;
  hex: Cell;
  /** The id of what carries or holds it. */
  owner?: string;
  /** The cells that it covers, if there is more than its own. */
  footprint?: Cell[];
  /** Those that show its sprite: all, or the ones listed. By default only its own. */
  drawnOn?: "footprint" | Cell[];
}
