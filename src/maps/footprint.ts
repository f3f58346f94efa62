import { type Core, withScratch } from "../core/core.ts";
import type { Game } from "../game/game.ts";
import { isInside, type MapSize } from "./cell.ts";
import type { Traits } from "./traits.ts";

const NO_CELLS = new Int32Array();

export type Shape = Pick<Traits, "hex" | "mesh" | "lines">;

export interface Grid extends MapSize {
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  /** Whether `lines` are walked from each mesh cell too, not only the anchor. */
  walksLinesFromMesh: boolean;
}

/** The grid that a game's map lies on. */
export function gridOf(
  { width, height }: MapSize,
  { directionCount, profile }: Pick<Game, "directionCount" | "profile">,
): Grid {
  const { walksLinesFromMesh } = profile.features;
  return { width, height, directionCount, walksLinesFromMesh };
}

/**
 * Gives `visit` the distinct cells on the map that each shape covers. They are a
 * view that is valid only until `visit` returns.
 */
export function forEachFootprint<T extends Shape>(
  grid: Grid,
  shapes: Iterable<T>,
  visit: (shape: T, cells: Int32Array) => void,
): void {
  withScratch((core) => {
    const width = Math.max(grid.width, 0), height = Math.max(grid.height, 0);
    const bitBytes = Math.ceil(width * height / 8);
    const bits = core.allocate(bitBytes);
    core.bytes.fill(0, bits, bits + bitBytes);
    const lone = new Int32Array(1);
    for (const shape of shapes) {
      const { hex, mesh, lines } = shape;
      // Most items are their anchor alone, and worth no call into the core.
      if (mesh.length === 0 && lines.length === 0) {
        lone[0] = hex;
        visit(shape, isInside(hex, grid) ? lone : NO_CELLS);
        continue;
      }
      // `visit` may have expanded footprints on another grid.
      core.kernels.setGrid(width, height, grid.directionCount, bits);
      core.scoped(() =>
        visit(shape, expand(core, grid, shape, width * height))
      );
    }
  });
}

function expand(
  core: Core,
  grid: Grid,
  shape: Shape,
  area: number,
): Int32Array {
  const { hex, mesh, lines } = shape;
  const walks = grid.walksLinesFromMesh ? 1 + mesh.length : 1;
  const most = 1 + mesh.length + walks * (lines.length >> 1) * 0xff;
  const cells = core.allocate(Math.min(most, area) * 4);
  const meshAddress = core.allocate(mesh.byteLength, 0);
  core.words.set(mesh, meshAddress >> 2);
  const count = core.kernels.expandFootprint(
    hex,
    meshAddress,
    mesh.length,
    lines.length > 0 ? core.store(lines) : 0,
    lines.length,
    grid.walksLinesFromMesh,
    cells,
  );
  return core.words.subarray(cells >> 2, (cells >> 2) + count);
}
