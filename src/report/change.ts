/** A way in which two versions of a sprite differ. */
export type Aspect =
  | "size"
  | "alpha"
  | "colour"
  | "frames"
  | "directions"
  | "cadence"
  | "offsets"
  | "hit mask";

/** A critter or an item that differs between two versions of a map. */
export interface PlacementChange {
  id: string;
  prototype: string;
  /** Where it is now, or was last. Absent for what is carried. */
  hex?: [x: number, y: number];
  /** Where one that moved was before. */
  from?: [x: number, y: number];
  /** Other than its hex. A value that is absent is the type's default. */
  properties?: { name: string; before?: string; after?: string }[];
}

/** One that has both moved and changed is in both lists. */
export type PlacementChanges = Record<
  "added" | "removed" | "moved" | "changed",
  PlacementChange[]
>;

/** An output that the sources no longer give as the baked tree has it. */
export interface Change {
  kind: "sprite" | "map" | "prototypes" | "copy" | "index";
  /** Inside the baked tree. A map's files are one change, without their endings. */
  path: string;
  /** What it is made from, as findings name it. */
  source?: string;
  /** `withheld`: an error keeps it from being baked, and so from being compared. */
  state: "added" | "removed" | "changed" | "withheld";
  /** For a changed sprite. */
  aspects?: Aspect[];
  /** For a changed map. */
  placements?: PlacementChanges;
  /** In words: how a prototype pack differs, or why the baked file cannot be read. */
  detail?: string;
}
