import type { GameMap } from "../maps/game_map.ts";
import type { Placement } from "../maps/placement.ts";
import { Ownership } from "../maps/traits.ts";
import { ownerIdOf } from "../runtime/placements.ts";

/**
 * Critters, each followed by its inventory, then the items on the map, each
 * followed by what it holds. An item with no such owner stays among the latter.
 */
export function inSavingOrder({ table, ids }: GameMap): Placement[] {
  const placements = table.all;
  const held = placements.filter(({ ownership }) =>
    ownership !== Ownership.MapHex
  );
  if (held.length === 0) return placements;
  const heldById = Map.groupBy(held, (item) => ownerIdOf(item) ?? 0n);
  const children = new Map<Placement, Placement[]>();
  for (const owner of placements) {
    if (owner.ownership !== Ownership.MapHex) continue;
    const kind = owner.isItem
      ? Ownership.ItemContainer
      : Ownership.CritterInventory;
    const own = heldById.get(ids[owner.index])
      ?.filter(({ ownership }) => ownership === kind);
    if (own) children.set(owner, own);
  }
  const adopted = new Set([...children.values()].flat());
  const order: Placement[] = [];
  for (const placement of placements) {
    if (adopted.has(placement)) continue;
    order.push(placement);
    children.get(placement)?.forEach((child) => order.push(child));
  }
  return order;
}
