import type { Symbols } from "../core/symbols.ts";
import type { NameKind } from "../diagnostics/findings.ts";
import type { MapReader } from "../maps/map_reader.ts";
import type { Config } from "../project/config_schema.ts";
import type { Catalog } from "../prototypes/catalog.ts";
import type { Profile } from "../schema/profile.ts";
import type { Schema } from "../schema/schema.ts";
import type { Resources } from "./resources.ts";

/** All that a prototype or a map is checked against, and baked with. */
export interface Game {
  config: Config;
  profile: Profile;
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  schema: Schema;
  symbols: Symbols;
  catalog: Catalog;
  maps: MapReader;
  resources: Resources;
  /**
   * The kinds of names of which some are out of sight, each with the reason. An
   * unknown name of such a kind is counted as not checked, and is no fault.
   */
  gaps: Partial<Record<NameKind, string>>;
}
