// A `Key = value` line of a prototype or a placement, once it is understood.
import type { Span } from "../diagnostics/source_text.ts";
import type { Property } from "../schema/schema.ts";
import type { EncodedValue } from "../schema/value_encoder.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";

/** A property's value. Every line with the same key and text shares one. */
export interface Value extends EncodedValue {
  /** The first four bytes: a boolean, an enum, a small integer or a `Cell`. */
  word: number;
  /** Of its copy in the core, once an `EntityTable` has made one; else 0. */
  address: number;
}

/** A line of a document. */
export interface Line {
  document: ConfigDocument;
  entry: number;
}

export interface Setting extends Line {
  property: Property;
  value: Value;
  /** The key is a former name of the property. */
  isRenamed: boolean;
}

/** A line that sets nothing, and why. */
export interface Rejection extends Line {
  /** `mesh` is a `MultihexMesh` whose numbers are not in pairs. */
  kind: "unknown" | "unstorable" | "value" | "mesh";
  property?: Property;
  /** The key, or the name in the value, that no tag declares. */
  undeclared?: string;
  message: string;
  hint?: string;
}

/** The lines of one or more sections. */
export interface Lines {
  settings: Setting[];
  rejections: Rejection[];
  /** Those with a `$` key that the section's reader has no use for, if any. */
  directives?: Line[];
}

export function valueSpanOf({ document, entry }: Line): Span {
  return document.valueSpan(entry);
}

/** The value of `CritterId` or `ContainerId`; 0 where it is unset. */
export function idIn(setting: Setting | undefined): bigint {
  if (setting === undefined) return 0n;
  const { buffer, byteOffset } = setting.value.bytes;
  return new DataView(buffer, byteOffset).getBigInt64(0, true);
}

export function settingNamed(
  settings: Setting[],
  name: string,
): Setting | undefined {
  for (let at = 0; at < settings.length; at++) {
    if (settings[at].property.name === name) return settings[at];
  }
  return undefined;
}

/** By a property's id, where it last stood among a merge's winners. Never cleared. */
const places: number[] = [];

/**
 * One setting for each property, from layers of which the later override. As in
 * the engine, only the same key overrides: between a property's former and
 * current name, the one that sorts last wins whichever layer has it.
 */
export function mergeSettings(layers: Setting[][]): Setting[] {
  const winners: Setting[] = [];
  for (let layer = 0; layer < layers.length; layer++) {
    const settings = layers[layer];
    for (let at = 0; at < settings.length; at++) {
      const setting = settings[at];
      const { property } = setting, place = places[property.id];
      const rival = place < winners.length ? winners[place] : undefined;
      if (rival?.property !== property) {
        places[property.id] = winners.push(setting) - 1;
      } else if (overrides(setting, rival)) winners[place] = setting;
    }
  }
  // Where nothing is merged, the copy dies young.
  const first = layers[0];
  return layers.length === 1 && winners.length === first.length
    ? first
    : winners;
}

function overrides(later: Setting, earlier: Setting): boolean {
  return !(later.isRenamed || earlier.isRenamed) ||
    later.document.key(later.entry) >= earlier.document.key(earlier.entry);
}
