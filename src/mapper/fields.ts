// The keys and values that the mapper saves for an anchor or a placement.
import { bytesOf } from "../core/core.ts";
import { mergeSettings, type Setting } from "../entities/setting.ts";
import { formatCell } from "../maps/cell.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Placement } from "../maps/placement.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { type EntityType, findProperty } from "../schema/schema.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { areEqual, type RawText, rawTextOf } from "./byte_sink.ts";
import type { Speller } from "./speller.ts";

/** A key of a section, as it is to be written. */
export interface SavedField {
  key: RawText;
  /** Text, or the cells of a mesh. Absent if the key is left out. */
  value?: RawText | Int32Array;
  /** The symbol of the key that the section has it under now, if it does. */
  source?: number;
}

export function placementFields(
  map: GameMap,
  placement: Placement,
  speller: Speller,
): SavedField[] {
  const { document, section, origin, hex, mesh } = placement;
  const { idEntry, protoEntry, packedHexEntry, packedMeshEntry } = placement;
  const prototype = origin.prototype!;
  const fields: SavedField[] = [];
  const add = (key: string, value: SavedField["value"], entry: number) => {
    const source = entry ? document.keySymbol(entry) : undefined;
    fields.push({ key, value, source });
  };
  add("$Id", String(map.ids[placement.index]), idEntry);
  add("$Proto", speller.verbatim(prototype.nameSymbol), protoEntry);
  if (packedHexEntry) {
    const isOwn = hex !== origin.traits.hex;
    add("Hex", isOwn ? formatCell(hex) : undefined, packedHexEntry);
  }
  if (packedMeshEntry) {
    const isOwn = !areEqual(bytesOf(mesh), bytesOf(origin.traits.mesh));
    add("MultihexMesh", isOwn ? mesh : undefined, packedMeshEntry);
  }
  for (const setting of placement.settings) {
    const { name } = setting.property;
    const isOwn = differs(setting, prototype.setting(name));
    add(name, isOwn ? speller.value(setting) : undefined, setting.entry);
  }
  const records = document.sectionEnd(section) - section - 1;
  return records === fields.length - Number(idEntry === 0)
    ? fields
    : withOtherKeys(
      fields,
      { document, section, type: prototype.type },
      speller,
    );
}

/** The anchor's fields with all that it inherits, and without `$Parent`. */
export function flatAnchorFields(map: GameMap, speller: Speller): SavedField[] {
  const { prototype } = map;
  const { symbols } = prototype.document;
  const own = new Set(prototype.own.settings);
  const fields: SavedField[] = [
    nameField(map, speller),
    { key: "$Parent", source: symbols.of("$Parent") },
    ...prototype.effective.map((setting) => ({
      key: setting.property.name,
      value: differs(setting) ? speller.value(setting) : undefined,
      source: own.has(setting) ? keyOf(setting) : undefined,
    })),
  ];
  return withOtherKeys(fields, prototype, speller)
    .concat(inheritedTexts(prototype, speller));
}

/** The anchor's own fields, with its `$Parent`, its zeros and its former names. */
export function ownAnchorFields(map: GameMap, speller: Speller): SavedField[] {
  const { prototype } = map;
  const fields = mergeSettings([prototype.own.settings]).map((setting) => ({
    key: speller.verbatim(keyOf(setting)),
    value: speller.value(setting),
    source: keyOf(setting),
  }));
  return withOtherKeys(
    [nameField(map, speller), ...fields],
    prototype,
    speller,
  );
}

function keyOf({ document, entry }: Setting): number {
  return document.keySymbol(entry);
}

/** Whether a value is other than its base's or, without one, than the default. */
function differs({ property, value: { bytes } }: Setting, base?: Setting) {
  if (base) return !areEqual(bytes, base.value.bytes);
  return property.isPlain ? bytes.some((byte) => byte !== 0) : bytes.length > 0;
}

function nameField({ prototype }: GameMap, speller: Speller): SavedField {
  const { document, nameEntry, file } = prototype;
  const name = nameEntry
    ? document.valueSymbol(nameEntry)
    : document.symbols.of(file.stem);
  const source = nameEntry && document.keySymbol(nameEntry);
  return { key: "$Name", value: speller.verbatim(name), source };
}

interface Section {
  document: ConfigDocument;
  section: number;
  type: EntityType;
}

/** Adds the keys that set no property, such as `$Text` and `_note`, as written. */
function withOtherKeys(
  fields: SavedField[],
  { document, section, type }: Section,
  speller: Speller,
): SavedField[] {
  const taken = new Set(fields.map(({ source }) => source));
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    const source = document.keySymbol(at);
    if (!document.isEntry(at) || taken.has(source)) continue;
    if (findProperty(type, document.key(at))) continue;
    fields.push({
      key: rawTextOf(document.symbols.bytes(source)),
      value: speller.verbatim(document.valueSymbol(at)),
      source,
    });
  }
  return fields;
}

/** The engine's text baker follows `$Parent` too. */
function inheritedTexts(prototype: Prototype, speller: Speller): SavedField[] {
  const texts = new Map<RawText, SavedField>();
  for (const ancestor of prototype.lineage) {
    for (const { key, value } of withOtherKeys([], ancestor, speller)) {
      if (ancestor === prototype) texts.delete(key);
      else if (key.startsWith("$Text")) texts.set(key, { key, value });
    }
  }
  return [...texts.values()];
}
