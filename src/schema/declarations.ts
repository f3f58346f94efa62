// What `///@` tags declare, in the engine's headers or in a game's scripts.
import type { Span } from "../diagnostics/source_text.ts";

/** Who has a property or type. */
export type Scope = "Common" | "Server" | "Client";

/** Declarations of a built-in profile have no span. */
interface Declared {
  span?: Span;
}

export interface EntityDeclaration extends Declared {
  name: string;
  scope: Scope;
  /** A fixed type has prototypes and no instances. */
  kind: "engine" | "custom" | "fixed";
  hasPrototypes: boolean;
}

/** An engine enum, whose width is given. */
export interface EnumDeclaration extends Declared {
  name: string;
  size: number;
  entries: Record<string, number>;
}

/** A script's entry, in an engine enum or in one that its entries make up. */
export interface EnumEntryDeclaration extends Declared {
  owner: string;
  name: string;
  value?: number;
}

export interface ValueTypeDeclaration extends Declared {
  name: string;
  /** The type of each field, by its name. */
  fields: Record<string, string>;
}

export interface RefTypeDeclaration extends Declared {
  name: string;
}

export interface PropertyDeclaration extends Declared {
  /** An entity or ref type; `Entity` stands for each of the engine's. */
  owner: string;
  scope: Scope;
  /** `int32`, `hstring[]`, `int32=>uint8[]`. */
  type: string;
  name: string;
  flags: string[];
}

export interface MigrationDeclaration extends Declared {
  /** `Property`, `Proto`, `Enum`… */
  kind: string;
  owner: string;
  /** `Rename`, `Remove` or `Transform`; absent in the bare form. */
  action?: string;
  from: string;
  to: string;
}

export type MigrationForm = "bare" | "action";

/** Each list is in the order that gives properties their ids. */
export interface Declarations {
  entities: EntityDeclaration[];
  enums: EnumDeclaration[];
  enumEntries: EnumEntryDeclaration[];
  valueTypes: ValueTypeDeclaration[];
  refTypes: RefTypeDeclaration[];
  properties: PropertyDeclaration[];
  migrations: MigrationDeclaration[];
  /** Of an engine: the properties of `Entity` that a custom entity has too. */
  sharedWithCustomEntities?: string[];
  /** Of an engine: how a rule for a property or a prototype may be written. */
  migrationForms?: MigrationForm[];
  /** Of scripts: some could not be read, and may declare any name. */
  isPartial?: boolean;
}

/** All that a schema is built from. */
export interface Tags {
  engine: Declarations;
  scripts: Declarations;
}

/** A tag that cannot be used. */
export interface TagFault {
  span?: Span;
  message: string;
  hint?: string;
}

export function noDeclarations(): Declarations {
  return {
    entities: [],
    enums: [],
    enumEntries: [],
    valueTypes: [],
    refTypes: [],
    properties: [],
    migrations: [],
  };
}
