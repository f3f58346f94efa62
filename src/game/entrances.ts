// The configured `entries`: where a map can be entered.
import type { Setting } from "../entities/setting.ts";
import type { MapReader } from "../maps/map_reader.ts";
import type { EntriesConfig } from "../project/config_schema.ts";
import type { Catalog } from "../prototypes/catalog.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { findProperty } from "../schema/schema.ts";
import { splitTokens } from "../syntax/tokens.ts";

/** `entries`, with the prototype found and the properties' current names. */
export interface Entries {
  entrance: Prototype;
  name: string;
  default: string;
  exit?: { map: string; entrance: string };
  pairs?: string;
}

/** The entries, or else what the configuration names that the game lacks. */
export function resolveEntries(
  config: EntriesConfig,
  catalog: Catalog,
): { entries?: Entries; unmatched: string[] } {
  const unmatched: string[] = [];
  const current = (type: string, key: string) => {
    const property = findProperty(catalog.shelf(type).reader.type, key);
    if (property === undefined) unmatched.push(`${type}.${key}`);
    return property?.name;
  };
  const entrance = catalog.shelf("Item").find(config.proto);
  if (entrance === undefined) unmatched.push(config.proto);
  const name = current("Item", config.name);
  const [map, target] = config.exits?.map((key) => current("Item", key)) ?? [];
  const pairs = config.pairs && current("Location", config.pairs);
  if (!entrance || !name) return { unmatched };
  const exit = map && target ? { map, entrance: target } : undefined;
  return {
    entries: { entrance, name, default: config.default ?? "", exit, pairs },
    unmatched,
  };
}

/** A value that is one name; "" where it is unset. */
export function nameIn(setting: Setting | undefined): string {
  if (setting === undefined) return "";
  const text = setting.document.value(setting.entry);
  return text.startsWith('"') ? splitTokens(text)[0] : text;
}

/** Gives `Game.entrancesOf`. Each file is read when first asked about. */
export function entranceFinder(
  entries: Entries | undefined,
  catalog: Catalog,
  maps: MapReader,
): (map: string) => Set<string> | undefined {
  if (entries === undefined) return () => undefined;
  const { entrance, name: key, default: unnamed } = entries;
  // By a file's bytes, which a watching bake replaces when the file is saved.
  const known = new WeakMap<Uint8Array, Map<Prototype, Set<string>>>();
  const read = (file: PrototypeFile) => {
    const entrances = new Map<Prototype, Set<string>>();
    for (const [map, items] of maps.readItems(file, entrance)) {
      if (items.some((item) => item.doubts(key))) continue;
      entrances.set(
        map,
        new Set(items.map((item) => nameIn(item.setting(key)) || unnamed)),
      );
    }
    known.set(file.bytes, entrances);
    return entrances;
  };
  return (name) => {
    const map = catalog.shelf("Map").find(name);
    return map && (known.get(map.file.bytes) ?? read(map.file)).get(map);
  };
}
