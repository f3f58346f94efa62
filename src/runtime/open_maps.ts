// The maps that `footprint` and `materialize` look at.
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote, withHint } from "../diagnostics/wording.ts";
import { type OpenGame, openGames } from "../loading/open_game.ts";
import type { GameMap } from "../maps/game_map.ts";
import { mergeReports, type RootedReport } from "../pipeline/merge_reports.ts";
import { type Report, ReportBuilder } from "../pipeline/report.ts";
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
  const names: string[] = [];
  const parts: RootedReport[] = [];
  for await (const opened of openGames([path], options)) {
    requireReadable(path, opened);
    const report = visitGame(opened, options, (map) => {
      names.push(map.name);
      if (isWanted(map.name, options)) visit(map, opened);
    });
    parts.push({ root: opened.project.root, report });
  }

  const errors = mergeReports(parts).diagnostics
    .filter(({ severity }) => severity === "error");
  const isMet = names.some((name) => isWanted(name, options));
  if (isMet || (names.length === 0 && errors.length > 0)) return errors;
  if (options.map === undefined) throw new RunError(`No map in ${path}`);
  const message = `No map ${quote(options.map)} in ${path}`;
  throw new RunError(withHint(message, hintAmong(options.map, names)));
}

/** Gives `meet` every map, and reports the faults that touch the wanted ones. */
function visitGame(
  { game, checker, files, findings }: OpenGame,
  options: MapOptions,
  meet: (map: GameMap) => void,
): Report {
  const { check = true } = options;
  const report = new ReportBuilder();
  const used = new Set<Prototype | undefined>();
  for (const file of files.filter(({ isMap }) => isMap)) {
    const checked = check ? checker.checkMaps(file) : undefined;
    const { maps } = checked?.mapFile ?? game.maps.read(file);
    for (const map of maps) meet(map);
    const wanted = maps.filter(({ name }) => isWanted(name, options));
    if (!checked || (wanted.length === 0 && maps.length > 0)) continue;
    report.add(checked.outcome);
    report.add(checker.checkPrototypes(file).outcome);
    for (const { prototype, table } of wanted) {
      used.add(prototype);
      for (const origin of table.origins) used.add(origin.prototype);
    }
  }
  const unsound = [...used].flatMap((prototype) =>
    prototype && !checker.isSound(prototype) ? prototype.lineage : []
  );
  for (const file of new Set(unsound.map(({ file }) => file))) {
    report.add(checker.checkPrototypes(file).outcome);
  }
  report.add(findings.outcome);
  return report.build();
}

function isWanted(name: string, { map = name }: MapOptions): boolean {
  return map === name;
}

function requireReadable(path: string, { project }: OpenGame): void {
  const reason = project.file === undefined
    ? "it is in no project, so its prototypes are unknown"
    : hindranceOf(project, "Map")?.reason;
  if (reason) throw new RunError(`Cannot resolve ${path}: ${reason}`);
}
