// How the client draws a placement, from its properties.
import type { Setting } from "../entities/setting.ts";
import { xOf, yOf } from "../maps/cell.ts";
import type { Placement } from "../maps/placement.ts";
import { DrawLayer } from "./draw_order.ts";
import { directionAt } from "./geometry.ts";
import { type Look, nameOf } from "./site.ts";
import type { SpriteShelf } from "./sprite_shelf.ts";
import type { ViewSettings } from "./view_settings.ts";

/** Of the engine's `CritterCondition`. */
const DEAD = 2;

/** The line that names a placement's sprite. */
export function pictureSettingOf(placement: Placement): Setting | undefined {
  return placement.setting(placement.isItem ? "PicMap" : "ModelName");
}

/** The hashed strings of a line's value, among which are the paths of resources. */
export function stringsOf({ value, document }: Setting): string[] {
  return value.strings.map((symbol) => document.symbols.text(symbol));
}

/** Stores its sprite in the site, too. */
export function lookOf(
  placement: Placement,
  shelf: SpriteShelf,
  view: ViewSettings,
): Look {
  const { isItem } = placement;
  const word = (name: string) => placement.word(name);
  const picture = pictureSettingOf(placement);
  const sprite = picture && shelf.find(stringsOf(picture)[0]);
  const layer = layerOf(placement);
  const offset = word(isItem ? "Offset" : "HexOffset");
  const elevation = layer >= DrawLayer.Roof
    ? view.roofElevation
    : xOf(word("Elevation"));
  return {
    sprite: sprite && nameOf(sprite),
    slot: sprite && shelf.store(sprite),
    direction: isItem
      ? 0
      : directionAt(xOf(word("Dir")), view.geometry.directionCount),
    layer,
    shiftX: xOf(offset),
    shiftY: yOf(offset) - Math.round(elevation * view.liftPerUnit),
    sortShift: word("DrawOrderOffsetHexY") << 24 >> 24,
    opacity: word("Colorize") ? (word("ColorizeColor") >>> 24) / 0xff : 1,
    isCritter: !isItem,
    isHidden: placement.isHidden ||
      word("HideSprite") + word("AlwaysHideSprite") > 0,
  };
}

function layerOf(placement: Placement): number {
  const word = (name: string) => placement.word(name);
  if (!placement.isItem) {
    const liesFlat = word("Condition") === DEAD && !word("DeadDrawNoFlatten");
    return liesFlat ? DrawLayer.DeadCritter : DrawLayer.Critter;
  }
  if (word("IsTile")) {
    return (word("IsRoofTile") ? DrawLayer.Roof : DrawLayer.Tile) +
      word("TileLayer");
  }
  if (!word("DrawFlatten")) return DrawLayer.Item;
  return placement.isStatic ? DrawLayer.FlatStatic : DrawLayer.FlatItem;
}
