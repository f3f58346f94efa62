import { type Core, withScratch } from "../core/core.ts";
import { Region } from "../core/region.ts";
import type { Game } from "../game/game.ts";
import { isInside, type MapSize } from "./cell.ts";
import type { Traits } from "./traits.ts";

const NO_CELLS = new Int32Array(), LONE = new Int32Array(1);
/** The scratch core's last view of each small length, which is slow to make. */
const views = Array.from({ length: 512 }, () => NO_CELLS);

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
 * view of the scratch core, valid until `visit` returns or allocates there.
 */
export function forEachFootprint<T extends Shape>(
  grid: Grid,
  shapes: readonly T[],
  visit: (shape: T, cells: Int32Array) => void,
): void {
  withScratch((core) => new Expander(core, grid).visitAll(shapes, visit));
}

class Expander {
  readonly #width: number;
  readonly #height: number;
  /** A shape's anchor and mesh. */
  readonly #given: Region;
  readonly #lines: Region;
  readonly #cells: Region;
  /** The address of a bit for each cell of the map, once one shape has needed that. */
  #bits = 0;

  constructor(private readonly core: Core, private readonly grid: Grid) {
    this.#width = Math.max(grid.width, 0);
    this.#height = Math.max(grid.height, 0);
    this.#given = new Region(core);
    this.#lines = new Region(core);
    this.#cells = new Region(core);
  }

  visitAll<T extends Shape>(
    shapes: readonly T[],
    visit: (shape: T, cells: Int32Array) => void,
  ): void {
    const { grid } = this;
    for (let at = 0; at < shapes.length; at++) {
      const shape = shapes[at], { hex, mesh, lines } = shape;
      if (mesh.length > 0 || lines.length > 0) {
        visit(shape, this.#cellsOf(shape));
      } else {
        // Most items are their anchor alone, and worth no call into the core.
        LONE[0] = hex;
        visit(shape, isInside(hex, grid) ? LONE : NO_CELLS);
      }
    }
  }

  #cellsOf(shape: Shape): Int32Array {
    const { hex, mesh, lines } = shape, count = 1 + mesh.length;
    const given = this.#given.reserve(count * 4), first = given >> 2;
    const { words, kernels } = this.core;
    words[first] = hex;
    words.set(mesh, first + 1);
    return lines.length === 0 &&
        kernels.areInOrderOnMap(given, count, this.#width, this.#height)
      ? viewOf(this.core, given, count)
      : this.#expand(shape, given + 4);
  }

  #expand({ hex, mesh, lines }: Shape, meshAddress: number): Int32Array {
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
      meshAddress,
      mesh.length,
      this.#lines.hold(lines),
      lines.length,
      grid.walksLinesFromMesh,
      cells,
    );
    return viewOf(core, cells, count);
  }
}

function viewOf({ words }: Core, address: number, length: number): Int32Array {
  // A view of memory that has moved has the offset 0.
  if (length < views.length && views[length].byteOffset === address) {
    return views[length];
  }
  const view = new Int32Array(words.buffer, address, length);
  if (length < views.length) views[length] = view;
  return view;
}
