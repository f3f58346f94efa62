// The maps that `footprint` and `materialize` look at.
import { RunError } from "../diagnostics/input_error.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import type { GameMap } from "../maps/game_map.ts";
import { type OpenGame, openGames } from "../pipeline/open_game.ts";
import { ReportBuilder } from "../pipeline/report.ts";
import type { ProjectOptions } from "../project/project.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { hindranceOf } from "../rules/project/unsupported.ts";

export interface MapOptions extends ProjectOptions {
  /** Only the map of this name. */
  map?: string;
  /** `false` runs no rule: faster, but a line with a fault is passed over in silence. */
  check?: boolean;
}

/**
 * Gives `visit` each map that `path` is or holds. Returns the errors of their
 * files and of the prototypes that they rest on.
 *
 * @throws {RunError} If there is no such map, or no project to resolve it in.
 */
export async function visitMaps(
  path: string,
  visit: (map: GameMap, opened: OpenGame) => void,
  options: MapOptions,
): Promise<Diagnostic[]> {
  const { check = true } = options;
  const report = new ReportBuilder();
  const names: string[] = [];
  const isWanted = (name: string) => (options.map ?? name) === name;
  for await (const opened of openGames([path], options)) {
    requireReadable(path, opened);
    const { game, checker, files } = opened;
    const used = new Set<Prototype | undefined>();
    for (const file of files.filter(({ isMap }) => isMap)) {
      const checked = check ? checker.checkMaps(file) : undefined;
      const { maps } = checked?.mapFile ?? game.maps.read(file);
      for (const map of maps) {
        names.push(map.name);
        if (isWanted(map.name)) visit(map, opened);
      }
      const wanted = maps.filter(({ name }) => isWanted(name));
      if (!checked || (wanted.length === 0 && maps.length > 0)) continue;
      report.add(checked.outcome);
      report.add(checker.checkPrototypes(file).outcome);
      for (const { prototype, placements } of wanted) {
        used.add(prototype);
        for (const placement of placements) used.add(placement.prototype);
      }
    }
    const unsound = [...used].flatMap((prototype) =>
      prototype && !checker.isSound(prototype) ? prototype.lineage : []
    );
    for (const file of new Set(unsound.map(({ file }) => file))) {
      report.add(checker.checkPrototypes(file).outcome);
    }
    report.add(opened.findings.outcome);
  }

  const errors = report.build().diagnostics
    .filter(({ severity }) => severity === "error");
  if (names.some(isWanted) || (names.length === 0 && errors.length > 0)) {
    return errors;
  }
  if (options.map === undefined) throw new RunError(`No map in ${path}`);
  const hint = hintAmong(options.map, names);
  throw new RunError(
    `No map ${quote(options.map)} in ${path}${hint ? `. ${hint}` : ""}`,
  );
}

function requireReadable(path: string, { project }: OpenGame): void {
  const reason = project.file === undefined
    ? "it is in no project, so its prototypes are unknown"
    : hindranceOf(project, "Map")?.reason;
  if (reason) throw new RunError(`Cannot resolve ${path}: ${reason}`);
}
