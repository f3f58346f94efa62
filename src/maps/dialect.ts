import type { ConfigDocument } from "../syntax/config_document.ts";

/**
 * An older way of writing maps. `flat` differs only in its headers; `early-flat`
 * also has `HexX`, `Width` or `[Tile]`; `sdk` has no `=` at all.
 */
export interface Dialect {
  name: "flat" | "early-flat" | "sdk";
  /** The first record that shows it. */
  record: number;
}

const SDK_SECTIONS = ["Header", "Tiles", "Objects"];
const EARLY_KEYS = ["HexX", "HexY", "WorkHexX", "WorkHexY", "Width", "Height"];

export function dialectOf(document: ConfigDocument): Dialect | undefined {
  const sections = document.sections();
  const first = (...names: string[]) =>
    sections.find((section) => names.includes(document.key(section)));
  const anchor = first("ProtoMap");
  const sdk = first(...SDK_SECTIONS);
  if (sdk && !anchor) return { name: "sdk", record: sdk };

  const flat = first("Critter", "Item", "Tile");
  if (flat === undefined) return undefined;
  // A game may have its own Width and Height, so they count only in an anchor.
  const isEarly = first("Tile") !== undefined || sections.some((section) => {
    const keys = document.entries(section);
    const telling = section === anchor ? EARLY_KEYS : EARLY_KEYS.slice(0, 2);
    return telling.some((key) => keys.has(key));
  });
  return { name: isEarly ? "early-flat" : "flat", record: flat };
}
