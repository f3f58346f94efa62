import type { Setting } from "../entities/setting.ts";
import type { Cell } from "./cell.ts";

/** The engine's `ItemOwnership`. */
export enum Ownership {
  MapHex,
  CritterInventory,
  ItemContainer,
  Nowhere,
}

/** The engine's properties that decide where a placement is and what it becomes. */
export interface Traits {
  hex: Cell;
  /** A critter's is always `MapHex`. */
  ownership: Ownership;
  isStatic: boolean;
  isHidden: boolean;
  mesh: Int32Array;
  /** Pairs of a direction and a count of steps. */
  lines: Uint8Array;
}

export const DEFAULT_TRAITS: Traits = {
  hex: 0,
  ownership: Ownership.MapHex,
  isStatic: false,
  isHidden: false,
  mesh: new Int32Array(),
  lines: new Uint8Array(),
};

/** Overwrites the traits that `settings` set. */
export function applyTraits(
  traits: Traits,
  settings: Setting[],
  isItem: boolean,
): void {
  settings.forEach(({ property: { name }, value }) => {
    if (name === "Hex") traits.hex = value.word;
    else if (!isItem) return;
    else if (name === "Ownership") traits.ownership = value.word;
    else if (name === "Static") traits.isStatic = value.word !== 0;
    else if (name === "Hidden") traits.isHidden = value.word !== 0;
    else if (name === "MultihexLines") traits.lines = value.bytes;
    else if (name === "MultihexMesh") {
      const { buffer, byteOffset, length } = value.bytes;
      traits.mesh = new Int32Array(buffer, byteOffset, length >> 2);
    }
  });
}
