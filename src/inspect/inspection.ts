// What `inspect` gives. All of it is plain data that JSON can hold.
import type { SpriteFrame } from "../baked/sprite.ts";
import type { Report } from "../pipeline/report.ts";
import type { Side } from "../schema/schema.ts";

/** A line of a source file. */
export interface SourceLine {
  /** As diagnostics name it. */
  file: string;
  line: number;
}

/** The line that gives a property its value. */
export interface ValueOrigin extends SourceLine {
  /** The prototype or ancestor that has the line; absent for the entity's own. */
  prototype?: string;
}

export interface InspectedProperty {
  name: string;
  /** As declared. Absent for a line that sets nothing, such as an unknown key. */
  type?: string;
  /** As written in a source; of a baked file, as the mapper would write it. */
  value: string;
  /** Absent for a baked value that the project's sources do not give. */
  from?: ValueOrigin;
}

/** A prototype, or a critter or item on a map. */
export interface InspectedEntity extends Partial<SourceLine> {
  /** `Item`, `Critter`, `Map`… */
  type: string;
  /** A prototype's name, or the number that a placement is loaded with. */
  id: string;
  /** A placement's. */
  prototype?: string;
  /** A prototype's, as in its `$Parent`. */
  parents?: string[];
  /** The size of its baked properties. */
  bytes?: number;
  /**
   * By name: those that a line sets or, of a baked file, those that are not zero
   * or empty. Absent where there is no schema to read them with.
   */
  properties?: InspectedProperty[];
}

export interface InspectedMap {
  name: string;
  /** Its `[ProtoMap]`, which is baked into a prototype pack and not the map. */
  anchor?: InspectedEntity;
  /** In the order of loading: critters, then items. */
  placements: InspectedEntity[];
}

/** The line of a prototype, a placement or a FOFRM that names a sprite. */
export interface SpriteUser extends ValueOrigin {
  /** `Item`, `Critter`… or `FOFRM`. */
  type: string;
  /** As an entity's; of a FOFRM, its resource path. */
  id: string;
  /** A placement's. */
  map?: string;
  property?: string;
}

export interface InspectedSprite {
  frameCount: number;
  durationMs: number;
  /** How long the client shows each frame; absent if it never plays the sprite. */
  frameMs?: number;
  directions: { frames: Omit<SpriteFrame, "rgba">[] }[];
  /** The name that properties use, if a pack bakes it. */
  resource?: string;
  /** Present with `resource`. Scripts are not searched. */
  usedBy?: SpriteUser[];
  /** The PNG files that were written. */
  written?: string[];
}

/** What a file holds. What cannot be read is absent, and a diagnostic says why. */
export interface Contents {
  kind: "sprite" | "map" | "prototypes";
  isBaked: boolean;
  /** Of a baked map or prototype pack. */
  side?: Side;
  sprite?: InspectedSprite;
  maps?: InspectedMap[];
  prototypes?: InspectedEntity[];
  /** The string table of a baked map or prototype pack. */
  strings?: string[];
}

/** One file's contents and findings. */
export interface Inspection extends Contents, Report {
  /** As diagnostics name it. */
  file: string;
  /** Where the `.fomain` is that the file was read against. */
  project?: string;
}
