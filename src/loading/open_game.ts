import { Findings } from "../diagnostics/findings.ts";
import type { Game } from "../game/game.ts";
import { ContentChecker } from "../pipeline/content_checker.ts";
import { groupPaths } from "../project/path_groups.ts";
import {
  openProject,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { contentSourcesOf, loadGame } from "./load_game.ts";
import { isCovered, selectPaths } from "./select_paths.ts";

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

/** Loads each project that the paths lie in or hold, and each folder of loose files. */
export async function* openGames(
  paths: string[],
  options: ProjectOptions,
): AsyncGenerator<OpenGame> {
  for (const group of groupPaths(paths)) {
    const project = await openProject(group.root, group.file, options);
    // The projects that a folder holds have groups of their own.
    const locations = group.locations.filter((location) =>
      !group.searches.get(location)?.mainFiles.length ||
      isCovered(project, location)
    );
    if (locations.length === 0) continue;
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
    const onDisk = new Map<string, string | undefined>();
    for (const { file } of sources) {
      onDisk.set(file.name, file.member ? undefined : file.location);
    }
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
