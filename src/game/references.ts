// The configured `references`, resolved against a game's properties.
import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import type { ReferenceConfig } from "../project/config_schema.ts";
import { matcherOf } from "../project/pack_patterns.ts";
import type { Property, Schema } from "../schema/schema.ts";
import type { NameSet } from "./name_set.ts";

export interface Reference extends ReferenceConfig {
  set: NameSet;
}

export type References = Map<Property, Reference[]>;

/**
 * Also gives the patterns that match no property.
 *
 * @throws {RunError} If a reference names a set that is not configured.
 */
export function resolveReferences(
  configured: ReferenceConfig[],
  sets: Map<string, NameSet>,
  schema: Schema,
): { references: References; unmatched: string[] } {
  const references: References = new Map();
  const unmatched: string[] = [];
  const spellings = configured.length > 0 ? spellingsOf(schema) : [];
  for (const config of configured) {
    const set = sets.get(config.in);
    if (set === undefined) {
      throw configFault(
        `references: there is no set ${quote(config.in)}`,
        hintAmong(config.in, sets.keys()),
      );
    }
    const properties = new Set(config.properties.flatMap((pattern) => {
      const matches = matcherOf([pattern]);
      const found = spellings.filter(([spelling]) => matches(spelling));
      if (found.length === 0) unmatched.push(pattern);
      return found.map(([, property]) => property);
    }));
    for (const property of properties) {
      const others = references.get(property) ?? [];
      references.set(property, [...others, { ...config, set }]);
    }
  }
  return { references, unmatched };
}

export function configFault(message: string, hint?: string): RunError {
  return new RunError(
    `The configuration's ${message}${hint ? `. ${hint}` : ""}`,
  );
}

/** Every property as `Type.Name`, under its former names too. */
function spellingsOf({ types }: Schema): [string, Property][] {
  return [...types.values()].flatMap((
    { name: type, properties, propertyRenames },
  ) =>
    [...properties.keys(), ...propertyRenames.keys()].flatMap(
      (key): [string, Property][] => {
        const property = properties.get(propertyRenames.get(key) ?? key);
        return property ? [[`${type}.${key}`, property]] : [];
      },
    )
  );
}
