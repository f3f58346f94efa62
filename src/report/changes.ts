// What the sources now give that a baked tree does not have, and the reverse.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { readPrototypePack } from "../baked/prototype_pack.ts";
import { readSprite } from "../baked/sprite.ts";
import { compareText } from "../diagnostics/diagnostic.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { EntityWriter } from "../entities/entity_writer.ts";
import type { GameMap } from "../maps/game_map.ts";
import { MAP_SIDES, mapPathOf, MapWriter } from "../maps/map_writer.ts";
import type { ComparedOutput } from "../pipeline/compare.ts";
import { readIfPresent } from "../project/disk.ts";
import { describePackDifference } from "../verify/pack_difference.ts";
import type { Change } from "./change.ts";
import { leftoversOf } from "./leftovers.ts";
import { MapComparer, type MapFiles } from "./map_changes.ts";
import { includesOutput, type Scope } from "./scope.ts";
import type { SceneContext } from "./scene.ts";
import type { ShownChange } from "./site.ts";
import type { SiteWriter } from "./site_writer.ts";
import { aspectsOf } from "./sprite_changes.ts";

const STATES = {
  differs: "changed",
  absent: "added",
  withheld: "withheld",
} as const;
const MAP_ENDING = /\.fomap-bin-\w+$/;

export interface ChangeContext extends SceneContext {
  scope: Scope;
  site: SiteWriter;
}

/** Describes sprites at once, and each map when it is given. */
export class ChangeList {
  /** By path. */
  readonly #changes = new Map<string, ShownChange>();
  #maps?: { writer: MapWriter; comparer: MapComparer };

  /** @param tree The baked tree's folder. */
  constructor(
    private readonly tree: string,
    outputs: ComparedOutput[],
    private readonly context: ChangeContext,
  ) {
    const { scope } = context;
    const add = (change: Change, expected?: Uint8Array) => {
      if (!includesOutput(scope, change)) return;
      if (change.kind === "map") this.#addMapFile(change);
      else if (change.kind === "sprite") this.#addSprite(change);
      else if (expected) this.#addPrototypes(change, expected);
      else this.#changes.set(change.path, change);
    };
    for (const change of leftoversOf(tree, outputs, scope.project)) add(change);
    for (const { kind, path, source, state, expected } of outputs) {
      if (state !== "same") {
        add({ kind, path, source, state: STATES[state] }, expected);
      }
    }
  }

  has(path: string): boolean {
    return this.#changes.has(path);
  }

  /** In the order of their paths. */
  list(): ShownChange[] {
    const all = [...this.#changes.values()];
    const packOf = ({ path }: Change) => path.slice(0, path.indexOf("/"));
    // A pack's index follows its sprites, and is news only if they are not.
    const explained = new Set(
      all.filter(({ kind }) => kind === "sprite").map(packOf),
    );
    return all.filter((change) =>
      change.kind !== "index" || !explained.has(packOf(change))
    )
      .sort((a, b) => compareText(a.path, b.path));
  }

  /** Lists the placements that differ. False if the map is as it was baked. */
  describeMap(map: GameMap, pack: string): boolean {
    const change = this.#changes.get(`${pack}/${map.name}`);
    if (change?.kind !== "map") return false;
    if (change.state !== "changed") return true;
    const { game, scope } = this.context;
    const { writer, comparer } = this.#maps ??= {
      writer: new MapWriter(
        new EntityWriter(game.symbols),
        game.profile.features,
      ),
      comparer: new MapComparer(game),
    };
    const written = writer.write(map).map((bytes) => bytes.slice());
    const before: MapFiles = [], after: MapFiles = [];
    MAP_SIDES.forEach((side, at) => {
      const path = `${pack}/${mapPathOf(map.name, side)}`,
        old = this.#read(path);
      if (!old || !includesOutput(scope, { kind: "map", path })) return;
      before.push([side, old]);
      after.push([side, written[at]]);
    });
    change.placements = attempt(change, () => comparer.compare(before, after));
    return true;
  }

  #addMapFile(file: Change): void {
    const path = file.path.replace(MAP_ENDING, "");
    const other = this.#changes.get(path);
    if (other?.state === "withheld") return;
    const isMixed = other && other.state !== file.state &&
      file.state !== "withheld";
    const state = isMixed ? "changed" : file.state;
    this.#changes.set(path, { ...file, path, state });
  }

  #addSprite(change: ShownChange): void {
    const { shelf, site, view, scope } = this.context;
    const entry = shelf.byName.get(change.path);
    if (change.state === "withheld" && !isHeldByItsPack(change, scope)) {
      return void this.#changes.set(change.path, change);
    }
    const old = this.#read(change.path);
    const now = entry && shelf.bake(entry, (container) => container.slice());
    if (old && now && Buffer.compare(old, now) === 0) return;
    if (now) {
      change.state = old ? "changed" : "added";
      change.after = shelf.store(entry);
    }
    const before = old && attempt(change, () => readSprite(old));
    if (before) change.before = site.add(old);
    if (before && now) {
      change.aspects = aspectsOf(before, readSprite(now), view);
    }
    this.#changes.set(change.path, change);
  }

  /** The engine writes prototypes in another order, which is no change. */
  #addPrototypes(change: Change, expected: Uint8Array): void {
    const difference = attempt(
      change,
      () =>
        describePackDifference(
          readPrototypePack(this.#read(change.path)!),
          readPrototypePack(expected),
        ),
    );
    if (difference) change.detail = `The baked pack differs: ${difference}`;
    if (change.detail) this.#changes.set(change.path, change);
  }

  #read(path: string): Uint8Array | undefined {
    return readIfPresent(join(this.tree, path));
  }
}

/** A bake leaves a whole pack alone if an input is absent, but what is there can be shown. */
function isHeldByItsPack({ path }: Change, { project, packs }: Scope): boolean {
  return !project.settings.spriteMeshing &&
    packs.some((pack) => path.startsWith(`${pack.name}/`) && !pack.isComplete);
}

/** Runs `read` on a baked file; if that is damaged, the change says how. */
function attempt<T>(change: Change, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    change.detail = `The baked file cannot be read: ${error.message}`;
    return undefined;
  }
}
