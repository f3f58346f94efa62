import { basename, dirname, resolve } from "node:path";
import { Findings } from "../diagnostics/findings.ts";
import type { Game } from "../game/game.ts";
import {
  findProject,
  openProject,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { ContentChecker } from "./content_checker.ts";
import { contentSourcesOf, loadGame } from "./load_game.ts";
import { selectPaths } from "./select_paths.ts";

/** A loaded game, for the commands that look at some of its files. */
export interface OpenGame {
  project: Project;
  game: Game;
  checker: ContentChecker;
  /** Holds the faults of the settings and tags, and files that cannot be read. */
  findings: Findings;
  /** The prototype and map files that the paths are or hold. */
  files: PrototypeFile[];
  /** Where a file is on disk; `undefined` for an archive's member. */
  locationOf(file: PrototypeFile): string | undefined;
}

/** Loads each project that the paths lie in; those in none make one more. */
export async function* openGames(
  paths: string[],
  options: ProjectOptions,
): AsyncGenerator<OpenGame> {
  for (const [mainFile, group] of Map.groupBy(paths, findProject)) {
    const project = mainFile
      ? await openProject(dirname(mainFile), basename(mainFile), options)
      : await openProject(Deno.cwd(), undefined, options);
    const locations = group.map((path) => resolve(path));
    const { includes, extraContent = [] } =
      selectPaths(project, locations).selection;
    const sources = [
      ...contentSourcesOf(project),
      ...extraContent.map((file) => ({
        file,
        prototypePacks: [],
        mapPacks: [],
      })),
    ];
    const findings = new Findings(project.policy);
    const game = loadGame(project, findings, sources);
    const onDisk = new Map(
      sources.map((
        { file },
      ) => [file.name, file.member ? undefined : file.location]),
    );
    yield {
      project,
      game,
      checker: new ContentChecker(game, project.policy),
      findings,
      files: game.catalog.files
        .filter(({ document }) => includes?.(document.source.file) ?? true),
      locationOf: ({ document }) => onDisk.get(document.source.file),
    };
  }
}
