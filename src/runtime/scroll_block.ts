// The four lines that bound a map's `ScrollAxialArea`, which no one may step on.
import type { Game } from "../game/game.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Settings } from "../project/settings.ts";
import { parseInteger } from "../syntax/numbers.ts";

/** The project's `Hex.ScrollBlockSize`, if it sets one. */
export function scrollBlockSizeOf(settings: Settings): number | undefined {
  const size = parseInteger(settings.get("Hex.ScrollBlockSize") ?? "");
  return size === undefined ? undefined : Number(size);
}

/**
 * Tells the cells within `reach` of an edge of the area; `undefined` for a map
 * that has none. The lines run on past the corners, across the whole map.
 */
export function scrollBlockTest(
  { prototype }: GameMap,
  { directionCount }: Pick<Game, "directionCount">,
  reach: number,
): ((x: number, y: number) => boolean) | undefined {
  const area = prototype.setting("ScrollAxialArea")?.value.bytes;
  if (!area?.some((byte) => byte !== 0)) return undefined;
  const [left, top, width, height] = new Int32Array(area.slice().buffer);
  const isNear = (position: number, start: number, length: number) =>
    Math.abs(position - start) <= reach ||
    Math.abs(position - start - length) <= reach;
  // Axial coordinates follow the screen: in half hexes across, in lines down.
  const isOnLine = (across: number, down: number) =>
    isNear(across, left, width) || isNear(down, top, height);
  return directionCount === 6
    ? (x, y) => isOnLine(y - 2 * x + (x >> 1), y + (x >> 1))
    : (x, y) => isOnLine(y - x, y + x);
}
