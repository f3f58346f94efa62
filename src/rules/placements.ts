// What several rules ask about a placement.
import type { Finding } from "../diagnostics/findings.ts";
import { valueSpanOf } from "../entities/setting.ts";
import type { Game } from "../game/game.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Placement } from "../maps/placement.ts";
import { Ownership } from "../maps/traits.ts";

/** The engine's `CritterCondition::Dead`. */
const DEAD = 2;

/** Whether it stands on a hex, as every critter does, and is not carried. */
export function isOnHex(placement: Placement): boolean {
  return placement.ownership === Ownership.MapHex &&
    !placement.garbles("Ownership");
}

/** The critters that are not corpses and whose hex is known. */
export function livingCritters({ unusual }: GameMap): Placement[] {
  const living = [];
  for (const critter of unusual) {
    if (critter.isItem) break;
    const isInDoubt = critter.doubts("Hex") || critter.garbles("Condition") ||
      critter.prototype?.doubts("Condition");
    if (!isInDoubt && critter.word("Condition") !== DEAD) living.push(critter);
  }
  return living;
}

/** Points at the prototype's line, if the placement has its value from there. */
export function inheritedNotes(
  placement: Placement,
  name: string,
): NonNullable<Finding["notes"]> {
  return placement.hasOwn(name) ? [] : prototypeNotes(placement, name);
}

export function prototypeNotes(
  { prototype }: Placement,
  name: string,
): NonNullable<Finding["notes"]> {
  const setting = prototype?.setting(name);
  if (setting === undefined) return [];
  return [{
    at: valueSpanOf(setting),
    message: `The prototype's ${name} is set here`,
  }];
}

/**
 * The items on a hex that differ from their prototype in `Static` or `Hidden`,
 * if the engine chooses the client's items by their prototypes alone.
 */
export function itemsMisjudgedForClient(
  { unusual }: GameMap,
  { profile }: Game,
): Placement[] {
  if (profile.features.placementChoosesClientItems) return [];
  return unusual.filter((item) => {
    const { traits, prototype } = item.origin;
    return (item.isStatic !== traits.isStatic ||
      item.isHidden !== traits.isHidden) &&
      isOnHex(item) && prototype?.doubts("Static") === false &&
      !prototype.doubts("Hidden");
  });
}
