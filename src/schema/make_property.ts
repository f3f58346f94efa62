import { malformed } from "../diagnostics/input_error.ts";
import { interned } from "../syntax/interned.ts";
import { parseDecimal } from "../syntax/numbers.ts";
import type { PropertyDeclaration } from "./declarations.ts";
import type { BaseType, EntityType, Property } from "./schema.ts";

const SYNC_FLAGS = ["PublicSync", "OwnerSync", "NoSync"];
const TYPE = /^(?:(\w+)=>)?(\w+)(\[\])?$/;

/**
 * The next property of `owner`.
 *
 * @throws {InputError} If the engine would refuse the declaration.
 */
export function makeProperty(
  declared: PropertyDeclaration,
  owner: EntityType,
  baseType: (name: string) => BaseType,
): Property {
  const { name, flags, type: typeName } = declared;
  if (owner.properties.has(name)) {
    throw malformed(`${owner.name}.${name} is already declared`);
  }
  const [, keyName, baseName = typeName, brackets] = TYPE.exec(typeName) ?? [];
  const base = baseType(baseName);
  const has = (flag: string) => flags.includes(flag);
  const functionFlag = flags.indexOf("ScriptFuncType");
  const property: Property = {
    id: owner.properties.size + 1,
    name: interned(name),
    // A ref type's fields travel with it, whichever side declares them.
    scope: owner.kind === "record" ? "Common" : declared.scope,
    typeName,
    base,
    key: keyName === undefined ? undefined : baseType(keyName),
    isArray: brackets !== undefined,
    isPlain: base.size > 0 && !keyName && !brackets,
    sync: has("PublicSync") ? "public" : has("OwnerSync") ? "owner" : undefined,
    isVirtual: has("Virtual"),
    isTemporary: (has("Mutable") || has("CoreProperty")) && !has("Persistent"),
    isResource: has("Resource"),
    isNullable: has("Nullable"),
    functionType: functionFlag < 0 ? undefined : flags[functionFlag + 2],
    range: rangeOf(flags),
  };
  const conflict = findConflict(property, flags);
  if (conflict) throw malformed(`${owner.name}.${name} ${conflict}`);
  return property;
}

function rangeOf(flags: string[]): Property["range"] {
  if (!flags.includes("Min") && !flags.includes("Max")) return undefined;
  // A sign and a decimal point are words of their own.
  const text = flags.join(" ").replace(/(?<=[-.]) | (?=\.)/g, "");
  const bound = (flag: string, usual: number) =>
    parseDecimal(new RegExp(`\\b${flag} = (\\S+)`).exec(text)?.[1] ?? "") ??
      usual;
  return [bound("Min", -Infinity), bound("Max", Infinity)];
}

function findConflict(property: Property, flags: string[]): string | undefined {
  const { scope, base, isVirtual } = property;
  const syncFlags = SYNC_FLAGS.filter((flag) => flags.includes(flag));
  const isMutable = flags.includes("Mutable");
  const isCore = flags.includes("CoreProperty");
  const isShared = scope === "Common" && isMutable && !isVirtual;
  if (isShared && syncFlags.length !== 1) {
    return `is Common and Mutable, so it needs one of ${SYNC_FLAGS.join(", ")}`;
  }
  if (!isShared && syncFlags.length > 0 && !isCore) {
    return `is ${syncFlags[0]}, so it must be Common, Mutable and not Virtual`;
  }
  if (flags.includes("Persistent")) {
    if (!isMutable && !isCore) return "is Persistent, so it must be Mutable";
    if (isVirtual || scope === "Client") {
      return "is Persistent, so it cannot be Virtual or Client";
    }
  }
  if (property.isNullable && base.kind !== "reference") {
    return "is Nullable, so it must name a prototype or a fixed type";
  }
  if ((property.isResource || property.functionType) && base.kind !== "hash") {
    return "names a resource or a function, so it must be an hstring";
  }
  return undefined;
}
