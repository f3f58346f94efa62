import type { Box, Point } from "../../geometry.ts";
import { numberIn, type Query } from "../route.ts";

/** The map's pixel at the middle of the view, and its size there. */
export interface Camera extends Point {
  zoom: number;
}

// deno-fmt-ignore
const ZOOMS = [1 / 16, 3 / 32, 1 / 8, 3 / 16, 1 / 4, 3 / 8, 1 / 2, 3 / 4, 1, 2, 3, 4, 6, 8];
/** Room for a pin on the outermost cell. */
const MARGIN = 24;
const MOST_FITTING_ZOOM = 2;
/** Past any map, and far from where counting patches would lose precision. */
const FARTHEST = 2 ** 24;

function zoomUpTo(most: number): number {
  return ZOOMS.findLast((zoom) => zoom <= most) ?? ZOOMS[0];
}

export function cameraOver(
  box: Box,
  view: { width: number; height: number },
): Camera {
  const fits = Math.min(
    (view.width - MARGIN * 2) / box.width,
    (view.height - MARGIN * 2) / box.height,
  );
  const zoom = zoomUpTo(Math.min(fits, MOST_FITTING_ZOOM));
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, zoom };
}

/** @param anchor From the middle of the view: the point that stays in place. */
export function zoomed(
  camera: Camera,
  steps: number,
  anchor: Point = { x: 0, y: 0 },
): Camera {
  const zoom = ZOOMS[ZOOMS.indexOf(camera.zoom) + steps] ?? camera.zoom;
  const shift = 1 / camera.zoom - 1 / zoom;
  return {
    x: camera.x + anchor.x * shift,
    y: camera.y + anchor.y * shift,
    zoom,
  };
}

/** @param by In the view's pixels. */
export function panned({ x, y, zoom }: Camera, by: Point): Camera {
  return { x: x + by.x / zoom, y: y + by.y / zoom, zoom };
}

export function cameraIn(query: Query): Camera | undefined {
  const [x, y, zoom] = [query.x, query.y, query.zoom].map(numberIn);
  if (x === undefined || y === undefined) return undefined;
  if (Math.hypot(x, y) > FARTHEST) return undefined;
  return { x, y, zoom: zoomUpTo(zoom ?? 1) };
}

export function queryOf({ x, y, zoom }: Camera): Query {
  return { x: `${Math.round(x)}`, y: `${Math.round(y)}`, zoom: `${zoom}` };
}
