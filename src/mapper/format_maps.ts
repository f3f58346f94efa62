import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { type OpenGame, openGames } from "../pipeline/open_game.ts";
import { ReportBuilder } from "../pipeline/report.ts";
import type { ProjectOptions } from "../project/project.ts";
import { GameFormatter, namesOf } from "./game_formatter.ts";
import type { RewriteReport } from "./rewrite_report.ts";

export interface FormatOptions extends ProjectOptions {
  /** Write nothing, and give a diff and an error for each file that would change. */
  check?: boolean;
  /** Only the maps with these ids. The others in their files keep every byte. */
  maps?: string[];
}

/**
 * Rewrites the maps that the paths are or hold as the mapper saves them, keeping
 * their comments and line ends. A file is left as it is if one of its maps has an
 * error, or if the project leaves that map's values in doubt.
 *
 * @throws {RunError} If a path or a map does not exist, or a file cannot be written.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const options = { check: true, maps: ["attic"] };
 * const { changes } = await formatMaps(["examples/outpost"], options);
 * assert.match(changes[0].diff!, /^\+Size = 12 12$/m);
 * ```
 */
export async function formatMaps(
  paths: string[],
  options: FormatOptions = {},
): Promise<RewriteReport> {
  // What stops a bake stops this too, and is shown whatever is configured.
  const strict = { ...options, baking: true };
  const games: OpenGame[] = [];
  for await (const game of openGames(paths, strict)) games.push(game);
  requireMaps(options.maps ?? [], games);

  const report = new ReportBuilder();
  const files = games.map((game) =>
    new GameFormatter(game, report, options).run()
  );
  return {
    ...report.build(),
    changes: files.flatMap(({ changes }) => changes),
    refused: files.flatMap(({ refused }) => refused),
  };
}

function requireMaps(wanted: string[], games: OpenGame[]): void {
  if (wanted.length === 0) return;
  const names = games.flatMap(({ files }) => files)
    .flatMap(({ prototypes }) => prototypes).flatMap(namesOf);
  const absent = wanted.find((name) => !names.includes(name));
  if (absent === undefined) return;
  const hint = hintAmong(absent, names);
  throw new RunError(`No map ${quote(absent)} here${hint ? `. ${hint}` : ""}`);
}
