// What the server reads of a map's placements.
import { idIn } from "../entities/setting.ts";
import type { GameMap } from "../maps/game_map.ts";
import { isHexItem, type Placement } from "../maps/placement.ts";
import { Ownership } from "../maps/traits.ts";

/** The items that lie on the map itself, without those whose prototype is unknown. */
export function knownHexItemsOf({ table }: GameMap): Placement[] {
  return table.all.filter((item) => isHexItem(item) && item.prototype);
}

/** The property that names a placement's owner, if it is carried or contained. */
export const OWNER_KEYS: Partial<Record<Ownership, string>> = {
  [Ownership.CritterInventory]: "CritterId",
  [Ownership.ItemContainer]: "ContainerId",
};

/** `undefined` if it has no owner, or no line names one. */
export function ownerIdOf(placement: Placement): bigint | undefined {
  const key = OWNER_KEYS[placement.ownership];
  const setting = key ? placement.setting(key) : undefined;
  return setting && idIn(setting);
}
