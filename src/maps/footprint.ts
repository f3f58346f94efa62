import { bytesOf, type Core, withScratch } from "../core/core.ts";
import { Region } from "../core/region.ts";
import { withTransient } from "../core/transient.ts";
import type { Game } from "../game/game.ts";
import { isInside, type MapSize } from "./cell.ts";
import { isHexItem } from "./placement.ts";
import {
  hasUnpackedCells,
  type OrderedCells,
  type PlacementTable,
} from "./placement_table.ts";
import type { Traits } from "./traits.ts";

const NO_CELLS = new Int32Array(), LONE = new Int32Array(1);

export type Shape = Pick<Traits, "hex" | "mesh" | "lines">;

export interface Grid extends MapSize {
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  /** Whether `lines` are walked from each mesh cell too, not only the anchor. */
  walksLinesFromMesh: boolean;
}

/** The footprint of the placement at `index` is `cells` from `start` to `end`. */
type VisitRange = (
  index: number,
  cells: Int32Array,
  start: number,
  end: number,
) => void;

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
 * view of the scratch core, valid until `visit` returns or allocates there.
 */
export function forEachFootprint<T extends Shape>(
  grid: Grid,
  shapes: readonly T[],
  visit: (shape: T, cells: Int32Array) => void,
): void {
  withScratch((core) => {
    const expander = new Expander(core, grid);
    for (const shape of shapes) visit(shape, expander.cellsOf(shape));
  });
}

/** As `forEachFootprint` of all items that lie on a map, without an object for each. */
export function forEachFootprintOf(
  table: PlacementTable,
  grid: Grid,
  visit: VisitRange,
): void {
  withTransient(
    () => table.orderedCells(grid),
    (ordered) =>
      withScratch((core) => {
        const expander = new Expander(core, grid);
        const expand = (index: number) => {
          const cells = expander.cellsOf(table.at(index));
          visit(index, cells, 0, cells.length);
        };
        let next = 0;
        for (const placement of table.unusual) {
          const isOnHex = isHexItem(placement);
          if (isOnHex && !hasUnpackedCells(placement)) continue;
          visitRun(ordered, next, placement.index, visit, expand);
          if (isOnHex) expand(placement.index);
          next = placement.index + 1;
        }
        visitRun(ordered, next, table.length, visit, expand);
      }),
  );
}

/** Visits the items from `index` to `stop`, whose cells are all packed. */
function visitRun(
  { cells, ends }: OrderedCells,
  index: number,
  stop: number,
  visit: VisitRange,
  expand: (index: number) => void,
): void {
  for (let start = index > 0 ? ends[index - 1] : 0; index < stop; index++) {
    const end = ends[index];
    if (end > start) visit(index, cells, start, end);
    else expand(index);
    start = end;
  }
}

class Expander {
  readonly #width: number;
  readonly #height: number;
  readonly #mesh: Region;
  readonly #lines: Region;
  readonly #cells: Region;
  /** The address of a bit for each cell of the map, once one shape has needed that. */
  #bits = 0;

  constructor(private readonly core: Core, private readonly grid: Grid) {
    this.#width = Math.max(grid.width, 0);
    this.#height = Math.max(grid.height, 0);
    this.#mesh = new Region(core);
    this.#lines = new Region(core);
    this.#cells = new Region(core);
  }

  cellsOf(shape: Shape): Int32Array {
    const { hex, mesh, lines } = shape;
    if (mesh.length > 0 || lines.length > 0) return this.#expand(shape);
    // Most items are their anchor alone, and worth no call into the core.
    LONE[0] = hex;
    return isInside(hex, this.grid) ? LONE : NO_CELLS;
  }

  #expand({ hex, mesh, lines }: Shape): Int32Array {
    const { core, grid } = this, area = this.#width * this.#height;
    const walks = grid.walksLinesFromMesh ? 1 + mesh.length : 1;
    const most = 1 + mesh.length + walks * (lines.length >> 1) * 0xff;
    const cells = this.#cells.reserve(Math.min(most, area) * 4);
    if (this.#bits === 0) {
      const size = Math.ceil(area / 8);
      this.#bits = core.allocate(size);
      core.bytes.fill(0, this.#bits, this.#bits + size);
    }
    // Since the last shape, footprints may have been expanded on another grid.
    core.kernels.setGrid(
      this.#width,
      this.#height,
      grid.directionCount,
      this.#bits,
    );
    const count = core.kernels.expandFootprint(
      hex,
      this.#mesh.hold(bytesOf(mesh)),
      mesh.length,
      this.#lines.hold(lines),
      lines.length,
      grid.walksLinesFromMesh,
      cells,
    );
    return core.words.subarray(cells >> 2, (cells >> 2) + count);
  }
}
