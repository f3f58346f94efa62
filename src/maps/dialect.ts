import type { Lines } from "../entities/setting.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { MapFile } from "./game_map.ts";
import { ANCHOR } from "./map_reader.ts";

/**
 * An older way of writing maps. `flat` differs only in its headers; `early-flat`
 * also has `HexX`, `Width` or `[Tile]`; `sdk` has no `=` at all.
 */
export interface Dialect {
  name: "flat" | "early-flat" | "sdk";
  /** The first header that shows it or, if none does, the first key. */
  record: number;
}

/** The headers of the flat dialect's placements. */
export const FLAT_SECTIONS = ["Critter", "Item"];

const SDK_SECTIONS = ["Header", "Tiles", "Objects"];
/** Keys that were joined in pairs, each with the key that took their place. */
const HEX_HALVES = { HexX: "Hex", HexY: "Hex" };
const ANCHOR_HALVES = {
  ...HEX_HALVES,
  WorkHexX: "WorkHex",
  WorkHexY: "WorkHex",
  // A game's items may have their own Width and Height.
  Width: "Size",
  Height: "Size",
};

export function dialectOf(document: ConfigDocument): Dialect | undefined {
  const sections = document.sections();
  const first = (...names: string[]) =>
    sections.find((section) => names.includes(document.key(section)));
  const sdk = first(...SDK_SECTIONS);
  if (sdk && !first(ANCHOR)) return { name: "sdk", record: sdk };

  const flat = first(...FLAT_SECTIONS, "Tile");
  const early = first("Tile") ?? findEarlyKey(document, flat !== undefined);
  if (early) return { name: "early-flat", record: flat ?? early };
  return flat ? { name: "flat", record: flat } : undefined;
}

/** As `dialectOf`, at no cost for a map in which nothing is amiss. */
export function dialectOfRead(
  { strays, maps, document }: MapFile,
): Dialect | undefined {
  const isSuspect = strays.length > 0 ||
    maps.some(({ lines, prototype }) =>
      rejectsEarlyKey(lines) || rejectsEarlyKey(prototype.own)
    );
  return isSuspect ? dialectOf(document) : undefined;
}

export function rejectsEarlyKey({ rejections }: Lines): boolean {
  return rejections.some(({ undeclared = "" }) =>
    Object.hasOwn(ANCHOR_HALVES, undeclared)
  );
}

/** Under current headers, a key beside its successor is the game's own. */
function findEarlyKey(
  document: ConfigDocument,
  isFlat: boolean,
): number | undefined {
  for (const section of document.sections()) {
    const halves: Record<string, string> = document.key(section) === ANCHOR
      ? ANCHOR_HALVES
      : HEX_HALVES;
    for (let at = section + 1; at < document.sectionEnd(section); at++) {
      if (!document.isEntry(at)) continue;
      const key = document.key(at);
      if (!Object.hasOwn(halves, key)) continue;
      if (isFlat || !document.entries(section).has(halves[key])) return at;
    }
  }
  return undefined;
}
