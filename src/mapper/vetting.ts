// Whether a map is understood well enough to be written anew.
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Game } from "../game/game.ts";
import type { GameMap, MapFile } from "../maps/game_map.ts";
import type { ContentChecker } from "../pipeline/content_checker.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { isGrave } from "../syntax/syntax_findings.ts";

export interface VettedFile {
  mapFile: MapFile;
  /** Those that were asked for. */
  maps: GameMap[];
  /** Present if the file is refused. Empty if configuration hides the reasons. */
  errors?: Diagnostic[];
}

export class MapVetter {
  /** The prototypes whose id another has too, each with that other. */
  readonly #rivals = new Map<Prototype, Prototype>();
  readonly #doubts = new Map<Prototype, Prototype[]>();

  constructor(game: Game, private readonly checker: ContentChecker) {
    for (const { prototypes } of game.catalog.files) {
      for (const later of prototypes) {
        if (later.duplicateOf) this.#rivals.set(later.duplicateOf, later);
      }
    }
  }

  vet(file: PrototypeFile, isChosen: (map: Prototype) => boolean): VettedFile {
    const { checker } = this;
    const { outcome, mapFile, failed } = checker.checkMaps(file);
    const maps = mapFile.maps.filter(({ prototype }) => isChosen(prototype));
    const culprits = new Set<Prototype>();
    let isRefused = maps.length === 0;
    for (const map of maps) {
      isRefused ||= failed.has(map) || map.lines.rejections.length > 0;
      if (!checker.isSound(map.prototype)) {
        map.prototype.lineage.forEach((anchor) => culprits.add(anchor));
      }
      for (const { prototype } of map.table.origins) {
        if (prototype === undefined) isRefused = true;
        else {for (const doubted of this.#doubtsOf(prototype)) {
            culprits.add(doubted);
          }}
      }
    }
    if (!isRefused && culprits.size === 0) return { mapFile, maps };

    const files = new Set([file, ...[...culprits].map(({ file }) => file)]);
    const errors = [outcome]
      .concat([...files].map((file) => checker.checkPrototypes(file).outcome))
      .flatMap(({ diagnostics }) => diagnostics)
      .filter(({ severity }) => severity === "error");
    return { mapFile, maps, errors };
  }

  /**
   * The prototypes whose faults leave this one's values open. A fault such as a
   * missing picture does not: the map's overrides stay what they are.
   */
  #doubtsOf(prototype: Prototype): Prototype[] {
    let doubts = this.#doubts.get(prototype);
    if (doubts === undefined) {
      doubts = prototype.lineage.flatMap((ancestor) => {
        const { own, brokenParents, document } = ancestor;
        const isClear = own.rejections.length + brokenParents.length === 0 &&
          !document.problems.some(isGrave);
        return isClear ? this.#rivals.get(ancestor) ?? [] : ancestor;
      });
      this.#doubts.set(prototype, doubts);
    }
    return doubts;
  }
}

/**
 * The anchors that a map which keeps its `$Parent` needs as they are. Flattening
 * an anchor changes nothing along a single chain of current names. It does where
 * a zero or a shared ancestor competes with a second parent, and where a key
 * competes with its former name.
 */
export function anchorsInUse(
  game: Game,
  willBeFlattened: (map: Prototype) => boolean,
): Set<Prototype> {
  const isContested = ({ parents, own }: Prototype) =>
    parents.length > 1 || own.settings.some(({ isRenamed }) => isRenamed);
  const heirs = [...game.catalog.shelf("Map").byName.values()].filter((map) =>
    map.parents.length > 0 && map.lineage.some(isContested) &&
    !willBeFlattened(map)
  );
  return new Set(heirs.flatMap(({ lineage }) => lineage.slice(0, -1)));
}
