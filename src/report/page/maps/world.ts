/// <reference lib="dom" />
// A map's scene with its pictures loaded, and laid out in pixels.
import { type Cell, isInside, type MapSize } from "../../../maps/cell.ts";
import { depthOf, DrawLayer } from "../../draw_order.ts";
import {
  type Box,
  cellBoxAt,
  cellUnder,
  centreOf,
  type Geometry,
  type Point,
} from "../../geometry.ts";
import { framesOf, type Pose, posesOf } from "../../playback.ts";
import type {
  Look,
  MapEntry,
  Scene,
  ScenePlacement,
  Site,
} from "../../site.ts";
import { loadJson, loadSprite } from "../data.ts";
import { imageOf } from "../sprites/pixels.ts";
import type { Layer } from "./layers.ts";

interface Picture {
  pose: Pose;
  bitmap: ImageBitmap;
}

/** One appearance of a placement: a picture, or else a marker on its cell. */
export interface Piece extends Box {
  placement: ScenePlacement;
  look: Look;
  picture?: Picture;
  depth: number;
}

export interface World {
  scene: Scene;
  grid: Geometry & MapSize;
  hitValue: number;
  /** In the order of drawing. */
  pieces: Piece[];
  byId: Map<string, ScenePlacement>;
}

/** Maps show the first frame, as the mapper does. */
async function loadPicture(look: Look): Promise<Picture | undefined> {
  if (look.slot === undefined) return undefined;
  const frames = framesOf(await loadSprite(look.slot), look.direction);
  const [pose] = posesOf([frames[0]], look.isCritter);
  return { pose, bitmap: await createImageBitmap(imageOf(pose.frame)) };
}

export async function loadWorld(entry: MapEntry, site: Site): Promise<World> {
  const scene = await loadJson<Scene>(entry.slot);
  const loading = new Map<string, Promise<Picture | undefined>>();
  const pictures = await Promise.all(scene.looks.map((look) => {
    const key = `${look.slot} ${look.direction} ${look.isCritter}`;
    if (!loading.has(key)) loading.set(key, loadPicture(look));
    return loading.get(key);
  }));

  const grid = { ...site.geometry, width: entry.width, height: entry.height };
  const pieces: Piece[] = [];
  for (const placement of scene.placements) {
    if (placement.look === undefined) continue;
    const look = scene.looks[placement.look],
      picture = pictures[placement.look];
    const { drawnOn = [placement.hex] } = placement;
    for (const cell of drawnOn === "footprint" ? cellsOf(placement) : drawnOn) {
      const centre = centreOf(grid, cell);
      const { x, y, width, height } = picture?.pose ??
        cellBoxAt(grid, { x: 0, y: 0 });
      pieces.push({
        x: centre.x + x + (picture ? look.shiftX : 0),
        y: centre.y + y + (picture ? look.shiftY : 0),
        width,
        height,
        placement,
        look,
        picture,
        depth: depthOf(look, cell, grid),
      });
    }
  }
  pieces.sort((a, b) => a.depth - b.depth);
  const byId = new Map(
    scene.placements.map((placement) => [placement.id, placement]),
  );
  return { scene, grid, hitValue: site.hitValue, pieces, byId };
}

function cellsOf({ footprint, hex }: ScenePlacement): Cell[] {
  return footprint ?? [hex];
}

/** The cell of a placement, or of whatever in the end carries it. */
export function whereIs({ byId }: World, id?: string): Cell | undefined {
  const seen = new Set<string | undefined>();
  for (let found; !seen.has(id) && (found = byId.get(id!)); id = found.owner) {
    if (found.look !== undefined) return found.hex;
    seen.add(id);
  }
  return undefined;
}

export function isShown(look: Look, layers: Set<Layer>): boolean {
  return (look.layer < DrawLayer.Roof || layers.has("roofs")) &&
    (!look.isCritter || layers.has("critters")) &&
    (!look.isHidden || layers.has("hidden"));
}

/** What a click on a point means: the foremost first, then all else on that cell. */
export function placementsAt(
  { pieces, grid, hitValue, scene }: World,
  point: Point,
  layers: Set<Layer>,
): ScenePlacement[] {
  const hit = pieces.filter((piece) => {
    const x = Math.floor(point.x - piece.x), y = Math.floor(point.y - piece.y);
    if (x < 0 || y < 0 || x >= piece.width || y >= piece.height) return false;
    const alpha = piece.picture?.pose.frame.rgba[(y * piece.width + x) * 4 + 3];
    return isShown(piece.look, layers) && (alpha ?? Infinity) > hitValue;
  }).map(({ placement }) => placement).reverse();
  const cell = cellUnder(grid, point);
  const standing = isInside(cell, grid)
    ? scene.placements.filter((placement) =>
      placement.look !== undefined && cellsOf(placement).includes(cell)
    )
    : [];
  return [...new Set([...hit, ...standing])];
}
