/// <reference lib="dom" />
// Paints a part of a map.
import { type Cell, cellAt, isInside } from "../../../maps/cell.ts";
import { DrawLayer } from "../../draw_order.ts";
import {
  type Box,
  cellBoxAt,
  cellUnder,
  centreOf,
  type Geometry,
  outlineOf,
  overlaps,
  type Point,
  rowHeightOf,
} from "../../geometry.ts";
import { type Layer, LAYERS } from "./layers.ts";
import { isShown, type Piece, type World } from "./world.ts";

type Context = CanvasRenderingContext2D;

const GROUND = "#80808018", GRID = "#80808030", NO_PICTURE = "#8a94a3";
const SHOT_THROUGH = "#f08c3e";
/** Below this scale, outlines would be all that one sees. */
const LEAST_LINED_SCALE = 0.5;

/** Outlines cells in a colour, over a wash of it. `context` is in map pixels. */
export function markCells(
  context: Context,
  geometry: Geometry,
  centres: Point[],
  { colour, wash = 0.35 }: { colour: string; wash?: number },
): void {
  const outline = outlineOf(geometry), scale = context.getTransform().a;
  const isLined = scale >= LEAST_LINED_SCALE;
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = devicePixelRatio / scale;
  // One path for each cell is many times faster than one path for all.
  for (const { x, y } of centres) {
    context.beginPath();
    for (const corner of outline) context.lineTo(x + corner.x, y + corner.y);
    context.closePath();
    context.globalAlpha = isLined ? wash : wash * 2;
    if (wash > 0) context.fill();
    context.globalAlpha = 1;
    if (isLined) context.stroke();
  }
}

/** The corners of the map itself. */
export function cornersOf({ grid }: World): Point[] {
  const x = grid.width - 1, y = grid.height - 1;
  return [cellAt(0, 0), cellAt(x, 0), cellAt(x, y), cellAt(0, y)]
    .map((cell) => centreOf(grid, cell));
}

export class Painter {
  readonly #pieces: Piece[];
  readonly #overlays: { colour: string; centres: Point[] }[] = [];
  readonly #scratch = document.createElement("canvas").getContext("2d")!;

  constructor(
    private readonly world: World,
    private readonly layers: Set<Layer>,
  ) {
    const { scene, grid, pieces } = world;
    const shown = pieces.filter(({ look }) => isShown(look, layers));
    this.#pieces = shown.filter(({ picture }) => picture);
    const mark = (colour: string, marked: Piece[]) =>
      this.#overlays.push({
        colour,
        centres: marked.map(({ x, y, width, height, picture, look }) =>
          picture
            ? {
              x: x - picture.pose.x - look.shiftX,
              y: y - picture.pose.y - look.shiftY,
            }
            : { x: x + width / 2, y: y + height / 2 }
        ),
      });
    const overlay = (layer: Layer, cells: () => Cell[], colour?: string) => {
      if (!layers.has(layer)) return;
      const centres = cells().map((cell) => centreOf(grid, cell));
      this.#overlays.push({ colour: colour ?? LAYERS[layer].colour!, centres });
    };
    mark(
      NO_PICTURE,
      shown.filter(({ picture, look }) => !picture && !look.isHidden),
    );
    overlay("blocked", () => scene.blocked);
    overlay("blocked", () => scene.shotThrough, SHOT_THROUGH);
    // The footprints of floors and roofs would cover all the others.
    overlay(
      "footprints",
      () =>
        scene.placements.flatMap(({ footprint = [], look }) => {
          const layer = scene.looks[look!]?.layer;
          return layer >= DrawLayer.FlatStatic && layer < DrawLayer.Roof
            ? footprint
            : [];
        }),
    );
    mark(LAYERS.hidden.colour, shown.filter(({ look }) => look.isHidden));
    overlay("triggers", () => scene.triggers);
  }

  /** Fills a canvas with the map's pixels from `box`. */
  paint(context: Context, box: Box): void {
    const { grid } = this.world, scale = context.canvas.width / box.width;
    context.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);

    const pieces = this.#pieces.filter((piece) => overlaps(piece, box));
    if (this.layers.has("grid") && scale >= LEAST_LINED_SCALE) {
      const isBelow = ({ look }: Piece) => look.layer < DrawLayer.Grid;
      this.#paintPieces(context, box, pieces.filter(isBelow));
      markCells(context, grid, this.#centresIn(box), { colour: GRID, wash: 0 });
      this.#paintPieces(
        context,
        box,
        pieces.filter((piece) => !isBelow(piece)),
      );
    } else {
      context.fillStyle = GROUND;
      for (const { x, y } of cornersOf(this.world)) context.lineTo(x, y);
      context.fill();
      this.#paintPieces(context, box, pieces);
    }

    for (const { colour, centres } of this.#overlays) {
      const near = centres.filter((at) => overlaps(cellBoxAt(grid, at), box));
      markCells(context, grid, near, { colour });
    }
  }

  /** Pieces are joined at their own size, since scaling each would open seams. */
  #paintPieces(context: Context, box: Box, pieces: Piece[]): void {
    if (pieces.length === 0) return;
    const scratch = this.#scratch, { canvas } = scratch;
    const left = Math.floor(box.x), top = Math.floor(box.y);
    canvas.width = Math.ceil(box.x + box.width) - left;
    canvas.height = Math.ceil(box.y + box.height) - top;
    for (const { x, y, picture, look } of pieces) {
      scratch.globalAlpha = look.opacity;
      scratch.drawImage(picture!.bitmap, x - left, y - top);
    }
    context.imageSmoothingEnabled = context.canvas.width < box.width;
    context.imageSmoothingQuality = "medium";
    context.drawImage(canvas, left, top);
  }

  #centresIn({ x, y, width, height }: Box): Point[] {
    const { grid } = this.world;
    const rowHeight = rowHeightOf(grid), { cellWidth } = grid;
    const centres = [];
    for (
      let row = Math.floor(y / rowHeight);
      row <= (y + height) / rowHeight + 1;
      row++
    ) {
      for (
        let at = x - cellWidth;
        at < x + width + cellWidth;
        at += cellWidth
      ) {
        const cell = cellUnder(grid, { x: at, y: row * rowHeight });
        if (isInside(cell, grid)) centres.push(centreOf(grid, cell));
      }
    }
    return centres;
  }
}
