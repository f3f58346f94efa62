// The shape of `fobake.json`.
import * as v from "npm:valibot@1.6.0";

const TEXT = v.pipe(v.string(), v.nonEmpty());
const SEVERITIES = ["error", "warning", "note"] as const;

function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
) {
  return v.pipe(schema, v.description(description));
}

function optional<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
) {
  return v.optional(described(schema, description));
}

const SOURCES = ["fileStems", "json", "prototypes", "scriptFunctions"] as const;

const SET_KEYS = v.strictObject({
  fileStems: optional(
    TEXT,
    "A glob. The names are those of its files, without folder or extension.",
  ),
  json: optional(
    TEXT,
    "A JSON file. The names are its object's keys, or else see `field`.",
  ),
  field: optional(
    TEXT,
    "With `json`: the names are this field of each object of an array.",
  ),
  prototypes: optional(
    TEXT,
    "A type, such as Map or Item. The names are the ids of its prototypes.",
  ),
  scriptFunctions: optional(
    TEXT,
    "A glob of AngelScript files. The names are their functions, as Namespace::Name.",
  ),
});

const SET = v.pipe(
  SET_KEYS,
  v.check(
    (set) => SOURCES.filter((key) => key in set).length === 1,
    `Give exactly one of ${SOURCES.join(", ")}`,
  ),
  v.check((set) => "json" in set || !("field" in set), "field goes with json"),
);

const REFERENCE = v.strictObject({
  properties: described(
    v.pipe(v.array(TEXT), v.nonEmpty()),
    "Properties as Type.Name, in which * stands for any text.",
  ),
  in: described(
    TEXT,
    "The key in `sets` that must hold each token of their values.",
  ),
  allow: optional(
    v.array(v.string()),
    "Tokens that are right although the set lacks them.",
  ),
  every: optional(
    v.pipe(v.number(), v.integer(), v.minValue(1)),
    "Check only the first of each group of this many tokens.",
  ),
  prefix: optional(
    TEXT,
    "Check only the tokens that start with this, without it.",
  ),
  exceptProtos: optional(
    v.array(TEXT),
    "Prototypes whose lines and placements are not checked.",
  ),
  severity: optional(
    v.picklist(SEVERITIES),
    "That of a wrong name. By default, error.",
  ),
});

const ENTRIES = v.strictObject({
  proto: described(
    TEXT,
    "The item prototype whose placements are a map's entrances.",
  ),
  name: described(TEXT, "The item property that names an entrance."),
  default: optional(v.string(), "The name of an entrance that is not named."),
  exits: optional(
    v.pipe(v.array(TEXT), v.length(2)),
    "The two properties by which any other item names a map and an entrance.",
  ),
  pairs: optional(
    TEXT,
    "The location property that lists pairs of a map and an entrance.",
  ),
});

export const CONFIG_SCHEMA = v.strictObject({
  $schema: optional(
    v.string(),
    "Where an editor finds this file's JSON Schema.",
  ),
  engine: optional(
    v.string(),
    "The built-in engine profile, for a project without an Engine/ checkout.",
  ),
  geometry: optional(
    v.picklist(["hexagonal", "square"]),
    "By default, the FO_GEOMETRY of CMakeLists.txt, or else hexagonal.",
  ),
  rules: optional(
    v.record(v.string(), v.picklist([...SEVERITIES, "off"])),
    "Another severity, or off, by rule id.",
  ),
  ignore: optional(
    v.array(TEXT),
    "Globs of files and folders whose findings are dropped.",
  ),
  sets: optional(
    v.record(v.string(), SET),
    "Sets of names, each from one of fileStems, json, prototypes and scriptFunctions.",
  ),
  references: optional(
    v.array(REFERENCE),
    "Properties whose values must be names of a set.",
  ),
  entries: optional(
    ENTRIES,
    "How maps declare entrances, and how exits and locations name them.",
  ),
});

/** What `fobake.json` may hold. */
export type Config = v.InferOutput<typeof CONFIG_SCHEMA>;
export type SetConfig = v.InferOutput<typeof SET>;
export type ReferenceConfig = v.InferOutput<typeof REFERENCE>;
export type EntriesConfig = v.InferOutput<typeof ENTRIES>;
