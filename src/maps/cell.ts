/** A hex, or a map's size: x and y as the 16-bit halves of a word, x low. */
export type Cell = number;

export interface MapSize {
  width: number;
  height: number;
}

export function cellAt(x: number, y: number): Cell {
  return x & 0xffff | y << 16;
}

/** A size as kernels take it, with no negative half. */
export function cellOfSize({ width, height }: MapSize): Cell {
  return cellAt(Math.max(width, 0), Math.max(height, 0));
}

export function xOf(cell: Cell): number {
  return cell << 16 >> 16;
}

export function yOf(cell: Cell): number {
  return cell >> 16;
}

export function isInside(cell: Cell, { width, height }: MapSize): boolean {
  const x = xOf(cell), y = yOf(cell);
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** As map files write it: `12 7`. */
export function formatCell(cell: Cell): string {
  return `${xOf(cell)} ${yOf(cell)}`;
}

/** A cell as JSON has it. */
export type Point = [x: number, y: number];

export function pointOf(cell: Cell): Point {
  return [xOf(cell), yOf(cell)];
}

/** A copy of cells that are on a map, by x and then y. */
export function sortCells(cells: Int32Array): Int32Array {
  const swapHalves = (cell: Cell) => cell << 16 | cell >>> 16;
  return cells.map(swapHalves).sort().map(swapHalves);
}
