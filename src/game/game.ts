import type { Symbols } from "../core/symbols.ts";
import type { NameKind } from "../diagnostics/findings.ts";
import type { MapReader } from "../maps/map_reader.ts";
import type { Config } from "../project/config_schema.ts";
import type { Catalog } from "../prototypes/catalog.ts";
import type { Tags } from "../schema/declarations.ts";
import type { Profile } from "../schema/profile.ts";
import type { Schema } from "../schema/schema.ts";
import type { Bindings } from "../scripts/bindings.ts";
import type { Scripts } from "../scripts/scripts.ts";
import type { Entries } from "./entrances.ts";
import type { References } from "./references.ts";
import type { Resources } from "./resources.ts";

/** All that a prototype or a map is checked against, and baked with. */
export interface Game {
  config: Config;
  /** The configuration's file, as diagnostics name it. */
  configName: string;
  profile: Profile;
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  /** Whether a prototype may reach one ancestor by two ways. */
  allowsRepeatedParents: boolean;
  /** What `schema` is built from. */
  tags: Tags;
  schema: Schema;
  symbols: Symbols;
  catalog: Catalog;
  maps: MapReader;
  resources: Resources;
  scripts: Scripts;
  bindings: Bindings;
  references: References;
  /** The configured sets that hold no name. */
  emptySets: { label: string; cause: string }[];
  entries?: Entries;
  /** What `references` and `entries` name that the game does not have. */
  unmatched: string[];
  /**
   * The names of a map's entrances; nothing if there is no such map, or a fault
   * hides them. This is the only way in which a check looks at the placements of
   * another map.
   */
  entrancesOf(map: string): Set<string> | undefined;
  /**
   * The kinds of names of which some are out of sight, each with the reason. An
   * unknown name of such a kind is counted as not checked, and is no fault.
   */
  gaps: Partial<Record<NameKind, string>>;
}
