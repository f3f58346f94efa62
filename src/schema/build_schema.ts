import { malformed } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { interned } from "../syntax/interned.ts";
import type {
  Declarations,
  EntityDeclaration,
  EnumEntryDeclaration,
  PropertyDeclaration,
  TagFault,
  ValueTypeDeclaration,
} from "./declarations.ts";
import { makeProperty } from "./make_property.ts";
import { Migrations } from "./migrations.ts";
import type { BaseType, EntityType, EnumType, Schema } from "./schema.ts";
import { TagFaults } from "./tag_faults.ts";
import { Undeclared } from "./undeclared.ts";

const HASH_SIZE = 8;

type TagKind = Exclude<
  keyof Declarations,
  "sharedWithCustomEntities" | "migrationForms" | "isPartial"
>;

const BUILT_IN_TYPES: BaseType[] = [
  ...[1, 2, 4, 8].flatMap((size): BaseType[] => [
    { kind: "integer", name: `int${size * 8}`, size, isSigned: true },
    { kind: "integer", name: `uint${size * 8}`, size, isSigned: false },
  ]),
  { kind: "bool", name: "bool", size: 1 },
  { kind: "float", name: "float32", size: 4 },
  { kind: "float", name: "float64", size: 8 },
  { kind: "hash", name: "hstring", size: HASH_SIZE },
  { kind: "string", name: "string", size: 0 },
  { kind: "string", name: "any", size: 0 },
];

/**
 * Resolves the engine's declarations and a game's into one schema. A declaration
 * that cannot be used is left out and added to `faults`.
 */
export function buildSchema(
  engine: Declarations,
  scripts: Declarations,
  faults: TagFault[],
): Schema {
  const builder = new SchemaBuilder(
    engine,
    new TagFaults(faults, scripts.isPartial),
  );
  const each = <Kind extends TagKind>(
    kind: Kind,
    add: (declaration: Declarations[Kind][number]) => void,
  ) => {
    for (const declaration of [...engine[kind], ...scripts[kind]]) {
      builder.faults.attempt(declaration.span, () => add(declaration));
    }
  };
  each("enums", ({ name, size, entries }) => {
    builder.addEnum(name, size, Object.entries(entries));
  });
  each("entities", (entity) => builder.addEntity(entity));
  builder.addEnumEntries(scripts.enumEntries);
  each("valueTypes", (valueType) => builder.addValueType(valueType));
  each("refTypes", ({ name }) => builder.addRefType(name));
  each("properties", (property) => builder.addProperty(property));
  each("migrations", (migration) => builder.migrations.add(migration));
  return builder.finish();
}

class SchemaBuilder {
  readonly #types = new Map<string, EntityType>();
  readonly #baseTypes = new Map(
    BUILT_IN_TYPES.map((type) => [type.name, type]),
  );
  readonly #sharedWithCustom: string[];
  readonly migrations: Migrations;

  constructor(engine: Declarations, readonly faults: TagFaults) {
    const { sharedWithCustomEntities = [], migrationForms = [] } = engine;
    this.#sharedWithCustom = sharedWithCustomEntities;
    this.migrations = new Migrations(
      migrationForms,
      this.#types,
      this.#baseTypes,
    );
  }

  addEnum(name: string, size: number, entries: [string, number][]): EnumType {
    const values = new Map(entries);
    const type: EnumType = {
      kind: "enum",
      name,
      size,
      values,
      renames: new Map(),
    };
    this.#addBaseType(type);
    return type;
  }

  addEntity(entity: EntityDeclaration): void {
    const target = this.#addType(entity);
    this.addEnum(`${entity.name}Property`, 2, [["None", 0]]);
    if (!entity.hasPrototypes) return;
    const name = entity.kind === "fixed" ? entity.name : `Proto${entity.name}`;
    this.#addBaseType({ kind: "reference", name, size: HASH_SIZE, target });
  }

  addEnumEntries(entries: EnumEntryDeclaration[]): void {
    for (const [owner, group] of Map.groupBy(entries, ({ owner }) => owner)) {
      this.faults.attempt(group[0].span, () => this.#fillEnum(owner, group));
    }
  }

  #fillEnum(name: string, entries: EnumEntryDeclaration[]): void {
    const known = this.#baseTypes.get(name);
    const type = known?.kind === "enum" ? known : this.addEnum(name, 0, []);
    const taken = new Set(type.values.values());
    // Entries without a value count on from the highest one given anywhere.
    let highest = [...taken, ...entries.map(({ value }) => value ?? -1)]
      .reduce((a, b) => Math.max(a, b));
    for (const { name: entry, value = ++highest, span } of entries) {
      this.faults.attempt(span, () => {
        if (type.values.has(entry)) {
          throw malformed(`${name}::${entry} is already declared`);
        }
        if (taken.has(value)) {
          throw malformed(`${name} already has an entry of value ${value}`);
        }
        type.values.set(entry, value);
        taken.add(value);
      });
    }
    const isSigned = [...taken].some((value) => value < 0);
    type.size ||= isSigned || highest > 0xffff ? 4 : highest > 0xff ? 2 : 1;
  }

  addValueType({ name, fields: written }: ValueTypeDeclaration): void {
    let size = 0;
    const fields = Object.entries(written).map(([field, typeName]) => {
      const type = this.#baseType(typeName);
      const isScalar = type.kind === "struct"
        ? type.fields.length === 1
        : type.size > 0 && type.kind !== "reference";
      if (!isScalar) throw malformed(`A field cannot be a ${typeName}`);
      if (size % type.size !== 0) {
        throw malformed(
          `Field ${field} is not aligned to its ${type.size} bytes`,
        );
      }
      size += type.size;
      return { name: field, type };
    });
    this.#addBaseType({ kind: "struct", name, size, fields });
  }

  addRefType(name: string): void {
    const fields = this.#addType(
      { name, scope: "Common", kind: "record", hasPrototypes: false },
    );
    this.#addBaseType({ kind: "record", name, size: 0, fields });
  }

  addProperty(declared: PropertyDeclaration): void {
    const isShared = declared.owner === "Entity";
    const owners = isShared
      ? [...this.#types.values()].filter(({ kind }) =>
        kind === "engine" ||
        (kind === "custom" && this.#sharedWithCustom.includes(declared.name))
      )
      : [lookUp("entity type", declared.owner, this.#types)];
    for (const owner of owners) {
      const property = makeProperty(declared, owner, (n) => this.#baseType(n));
      owner.properties.set(property.name, property);
      const names = this.#baseTypes.get(`${owner.name}Property`);
      if (names?.kind !== "enum") continue;
      names.values.set(property.name.replace(".", "_"), property.id);
    }
  }

  finish(): Schema {
    this.migrations.followChains();
    const { faults, doubtfulNames } = this.faults;
    return { types: this.#types, faults, doubtfulNames };
  }

  #addType(
    { name, scope, kind, hasPrototypes }: Pick<
      EntityType,
      "name" | "scope" | "kind" | "hasPrototypes"
    >,
  ): EntityType {
    if (this.#types.has(name)) throw malformed(`${name} is already declared`);
    const type: EntityType = {
      name: interned(name),
      scope,
      kind,
      hasPrototypes,
      properties: new Map(),
      propertyRenames: new Map(),
      prototypeRenames: new Map(),
    };
    this.#types.set(name, type);
    return type;
  }

  #addBaseType(type: BaseType): void {
    if (this.#baseTypes.has(type.name)) {
      throw malformed(`${type.name} is already declared`);
    }
    this.#baseTypes.set(type.name, type);
  }

  #baseType(name: string): BaseType {
    return lookUp("type", name, this.#baseTypes);
  }
}

function lookUp<T>(kind: string, name: string, known: Map<string, T>): T {
  const found = known.get(name);
  if (found !== undefined) return found;
  const hint = hintAmong(name, known.keys());
  throw new Undeclared(name, `Unknown ${kind} ${quote(name)}`, hint);
}
