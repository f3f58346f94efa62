import { withTransient } from "../core/transient.ts";
import { Findings } from "../diagnostics/findings.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import { EntityWriter } from "../entities/entity_writer.ts";
import type { Game } from "../game/game.ts";
import type { ContentCache } from "../incremental/content_cache.ts";
import { type ContentSource, loadGame } from "../loading/load_game.ts";
import type { MapFile } from "../maps/game_map.ts";
import { MapWriter } from "../maps/map_writer.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import type { Project } from "../project/project.ts";
import { nameOf, type PrototypeFile } from "../prototypes/prototype_file.ts";
import { checkSets } from "../rules/content/nothing_checked.ts";
import { ContentChecker } from "./content_checker.ts";

/** A game with what checks and writes it. Of a map it may hold only the head. */
export class LoadedGame {
  readonly game: Game;
  readonly checker: ContentChecker;
  readonly writer: EntityWriter;
  readonly mapWriter: MapWriter;
  /** Of loading: faults of tags, files that cannot be read, and empty sets. */
  readonly findings: Findings;
  /** Every tag and prototype file could be read. */
  readonly isWhole: boolean;
  /** The maps whose entrances have been looked up, until a task clears it. */
  readonly visited = new Set<string>();
  /** Where to read the files whose placements the game may lack, by name. */
  readonly #unread = new Map<string, SourceFile>();

  constructor(
    project: Project,
    sources: ContentSource[],
    cache?: ContentCache,
  ) {
    this.findings = new Findings(project.policy);
    const game = this.game = loadGame(
      project,
      this.findings,
      sources,
      cache && {
        tags: cache.tags,
        bindings: cache.bindings,
        idsOf: (file) => cache.idsOf(file),
        textOf: (file) => {
          const text = cache.textOf(file);
          if (text) this.#unread.set(file.name, file);
          return text;
        },
      },
    );
    this.isWhole = this.findings.errors === 0 && !game.gaps.prototype &&
      !game.gaps.property;
    checkSets(game, this.findings);

    const { entrancesOf } = game;
    game.entrancesOf = (name) => {
      this.visited.add(name);
      const file = game.catalog.shelf("Map").find(name)?.file;
      if (file) {
        file.bytes = this.#wholeTextOf(file);
        this.#unread.delete(nameOf(file));
      }
      return entrancesOf(name);
    };
    this.checker = new ContentChecker(
      game,
      project.policy,
      cache?.arePrototypesSound,
    );
    this.writer = new EntityWriter(game.symbols);
    this.mapWriter = new MapWriter(this.writer, game.profile.features);
  }

  /** Takes a map file whose placements have changed, and whose head has not. */
  replacePlacements(file: SourceFile): void {
    this.#unread.set(file.name, file);
  }

  /** Gives `use` a file's maps, which last only until it returns. */
  withMaps<T>(file: PrototypeFile, use: (mapFile: MapFile) => T): T {
    const { maps } = this.game;
    // Only the parse is transient: reading may declare prototypes, which must last.
    return withTransient(
      () => maps.parse(file, this.#wholeTextOf(file)),
      (document) => use(maps.read(file, document)),
    );
  }

  #wholeTextOf(file: PrototypeFile): Uint8Array {
    const source = this.#unread.get(nameOf(file));
    try {
      return source ? readSource(source) : file.bytes;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new RunError(
        `${nameOf(file)} changed during the bake. ${error.message}`,
      );
    }
  }
}
