// The types and properties of one game, with every name resolved.
import type { Scope, TagFault } from "./declarations.ts";

/** The three programs that content is baked for. */
export const SIDES = ["server", "client", "mapper"] as const;
export type Side = typeof SIDES[number];

export interface IntegerType {
  kind: "integer";
  name: string;
  size: number;
  isSigned: boolean;
}

export interface EnumType {
  kind: "enum";
  name: string;
  size: number;
  values: Map<string, number>;
  renames: Map<string, string>;
}

/** A value type: its fields one after another. */
export interface StructType {
  kind: "struct";
  name: string;
  size: number;
  fields: { name: string; type: BaseType }[];
}

/** A prototype or a fixed type, stored as the hash of its id. */
export interface ReferenceType {
  kind: "reference";
  name: string;
  size: number;
  target: EntityType;
}

/** A ref type: named fields, each stored with its size. */
export interface RecordType {
  kind: "record";
  name: string;
  size: 0;
  fields: EntityType;
}

/** The type of one value. `size` is in bytes, and 0 where it varies. */
export type BaseType =
  | { kind: "bool" | "float" | "hash" | "string"; name: string; size: number }
  | IntegerType
  | EnumType
  | StructType
  | ReferenceType
  | RecordType;

export interface Property {
  /** Counted from 1 within its type, the engine's before the scripts'. */
  id: number;
  name: string;
  scope: Scope;
  /** As declared: `int32=>uint8[]`. */
  typeName: string;
  /** The type of the value, of a list's elements, or of a dictionary's values. */
  base: BaseType;
  key?: BaseType;
  isArray: boolean;
  /** Stored at a fixed offset, not as a value of variable size. */
  isPlain: boolean;
  sync?: "public" | "owner";
  /** Computed, and never stored. */
  isVirtual: boolean;
  /** Changes at run time and is not saved, so that text may not set it. */
  isTemporary: boolean;
  isResource: boolean;
  isNullable: boolean;
  /** The signature that the named script function must have: `ItemInit`… */
  functionType?: string;
  /** Its `Min` and `Max`, if it has either. */
  range?: [least: number, most: number];
}

export interface EntityType {
  name: string;
  scope: Scope;
  kind: "engine" | "custom" | "fixed" | "record";
  hasPrototypes: boolean;
  /** By name, in the order of their ids. */
  properties: Map<string, Property>;
  /** Old names to current ones, with chains of renames followed. */
  propertyRenames: Map<string, string>;
  prototypeRenames: Map<string, string>;
}

export interface Schema {
  types: Map<string, EntityType>;
  faults: TagFault[];
  /** The words of tags with faults: a use of one is no further fault. */
  doubtfulNames: Set<string>;
}

/** What a rule with the action `Remove` renames a property or a prototype to. */
export const REMOVED = "";
/** What a bare rule renames a removed prototype to. */
export const REMOVED_ID = "Remove";

/** Whether a migration rule retires this id. */
export function isRemovedId(type: EntityType, id: string): boolean {
  const current = type.prototypeRenames.get(id);
  return current === REMOVED || current === REMOVED_ID;
}

/** The property that a key sets, under its current or a former name. */
export function findProperty(
  type: EntityType,
  key: string,
): Property | undefined {
  return type.properties.get(type.propertyRenames.get(key) ?? key);
}

export function isStoredOn(side: Side, property: Property): boolean {
  if (property.isVirtual) return false;
  if (side === "mapper" || property.scope === "Common") return true;
  return (property.scope === "Server") === (side === "server");
}
