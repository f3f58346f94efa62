/// <reference lib="dom" />
// Keeps a painted map as square patches, so that panning only copies them.
import type { Point } from "../../geometry.ts";
import { Recent } from "../recent.ts";
import type { Painter } from "./painter.ts";

/** In the screen's own pixels. */
const SIDE = 256;
/** Enough for several screens, in 128 MB. */
const MOST_PATCHES = 512;
/** How long one frame may spend on new patches. */
const BUDGET_MS = 8;

export class Patches {
  readonly #painted = new Recent<string, HTMLCanvasElement>(MOST_PATCHES);
  /** The last scale at which the whole screen was painted. */
  #settledScale?: number;

  constructor(private readonly painter: Painter) {}

  /**
   * Draws the map with its pixel 0 0 at `origin`. False if time ran out, and some
   * of the screen has only a stand-in of another scale.
   */
  draw(
    context: CanvasRenderingContext2D,
    origin: Point,
    scale: number,
  ): boolean {
    const deadline = performance.now() + BUDGET_MS;
    const missing = new Path2D();
    let isWhole = true;
    for (
      const { key, column, row, x, y } of cover(context, origin, scale, scale)
    ) {
      if (!this.#painted.peek(key) && performance.now() > deadline) {
        missing.rect(x, y, SIDE, SIDE);
        isWhole = false;
        continue;
      }
      const patch = this.#painted.get(
        key,
        () => this.#paint(column, row, scale),
      );
      context.drawImage(patch, x, y);
    }
    if (isWhole) this.#settledScale = scale;
    else if (this.#settledScale && this.#settledScale !== scale) {
      context.save();
      context.clip(missing);
      for (
        const { key, x, y, side } of cover(
          context,
          origin,
          scale,
          this.#settledScale,
        )
      ) {
        const patch = this.#painted.peek(key);
        if (patch) context.drawImage(patch, x, y, side, side);
      }
      context.restore();
    }
    return isWhole;
  }

  #paint(column: number, row: number, scale: number): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = SIDE;
    const side = SIDE / scale;
    const box = { x: column * side, y: row * side, width: side, height: side };
    this.painter.paint(canvas.getContext("2d")!, box);
    return canvas;
  }
}

/** The patches of `patchScale` that cover a canvas which shows the map at `scale`. */
function* cover(
  { canvas }: CanvasRenderingContext2D,
  origin: Point,
  scale: number,
  patchScale: number,
) {
  const side = SIDE * scale / patchScale;
  const first = (start: number) => Math.floor(-start / side);
  for (
    let row = first(origin.y), y;
    (y = origin.y + row * side) < canvas.height;
    row++
  ) {
    for (
      let column = first(origin.x), x;
      (x = origin.x + column * side) < canvas.width;
      column++
    ) {
      yield { key: `${patchScale} ${column} ${row}`, column, row, x, y, side };
    }
  }
}
