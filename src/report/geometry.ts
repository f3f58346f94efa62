// Where the client draws a map's cells. Screen y grows downwards.
import { type Cell, cellAt, xOf, yOf } from "../maps/cell.ts";

export interface Geometry {
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  /** Of one cell, in pixels. */
  cellWidth: number;
  cellHeight: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

const HEX_DIRECTIONS = ["NE", "E", "SE", "SW", "W", "NW"];
const SQUARE_DIRECTIONS = ["NE", "E", "SE", "S", "SW", "W", "NW", "N"];

function isHexagonal({ directionCount }: { directionCount: number }): boolean {
  return directionCount === HEX_DIRECTIONS.length;
}

/** The distance between two rows of cells on the screen. */
export function rowHeightOf(geometry: Geometry): number {
  return Math.floor(geometry.cellHeight * (isHexagonal(geometry) ? 0.75 : 0.5));
}

/** Cells of one row are equally far from the viewer. */
export function rowOf(geometry: Geometry, cell: Cell): number {
  return yOf(cell) + (isHexagonal(geometry) ? xOf(cell) >> 1 : xOf(cell));
}

/** In pixels from the centre of cell 0 0. */
export function centreOf(geometry: Geometry, cell: Cell): Point {
  const row = rowOf(geometry, cell);
  return {
    x: (row / 2 - xOf(cell)) * geometry.cellWidth,
    y: row * rowHeightOf(geometry),
  };
}

/** The cell whose outline holds a point. It may lie off the map. */
export function cellUnder(geometry: Geometry, { x, y }: Point): Cell {
  const { cellWidth } = geometry, rowHeight = rowHeightOf(geometry);
  // A point lies in one of two rows, whose outlines meet along slanted edges.
  const upper = Math.floor(y / rowHeight);
  const tip = geometry.cellHeight / 2, slope = (tip * 2 - rowHeight) * 2;
  const columnIn = (row: number) => Math.round(row / 2 - x / cellWidth);
  const across = Math.abs(upper / 2 - columnIn(upper) - x / cellWidth);
  const row = y - upper * rowHeight <= tip - across * slope ? upper : upper + 1;
  const column = columnIn(row);
  return cellAt(column, row - rowOf(geometry, cellAt(column, 0)));
}

/** A cell's corners, around its centre. */
export function outlineOf(geometry: Geometry): Point[] {
  const x = geometry.cellWidth / 2, y = geometry.cellHeight / 2;
  const corners = isHexagonal(geometry)
    ? [[0, -y], [x, -y / 2], [x, y / 2], [0, y], [-x, y / 2], [-x, -y / 2]]
    : [[0, -y], [x, 0], [0, y], [-x, 0]];
  return corners.map(([x, y]) => ({ x, y }));
}

export function directionNames(directionCount: number): string[] {
  return isHexagonal({ directionCount }) ? HEX_DIRECTIONS : SQUARE_DIRECTIONS;
}

/** The direction that a mirror turns this one into. */
export function mirrorOf(direction: number, directionCount: number): number {
  const last = isHexagonal({ directionCount }) ? 5 : 6;
  return (last - direction + directionCount) % directionCount;
}

/** The direction that a critter's `Dir`, in degrees, shows. */
export function directionAt(degrees: number, directionCount: number): number {
  const step = 360 / directionCount;
  const start = isHexagonal({ directionCount }) ? 0 : Math.floor(step / 2);
  return Math.floor(((degrees - start) % 360 + 360) % 360 / step);
}

/** The smallest box that holds all of these, of which there is at least one. */
export function boxAround(boxes: Iterable<Box>): Box {
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width &&
    a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The box around the cell whose centre this is. */
export function cellBoxAt(geometry: Geometry, { x, y }: Point): Box {
  const { cellWidth: width, cellHeight: height } = geometry;
  return { x: x - width / 2, y: y - height / 2, width, height };
}
