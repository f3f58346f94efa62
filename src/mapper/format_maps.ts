import { resolve } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote, withHint } from "../diagnostics/wording.ts";
import { type OpenGame, openGames } from "../loading/open_game.ts";
import { mergeReports, soleRootOf } from "../pipeline/merge_reports.ts";
import { ReportBuilder } from "../pipeline/report.ts";
import { pathFromHere } from "../project/inputs.ts";
import type { ProjectOptions } from "../project/project.ts";
import { GameFormatter, namesOf } from "./game_formatter.ts";
import type { FileFates, RewriteReport } from "./rewrite_report.ts";

export interface FormatOptions extends ProjectOptions {
  /** Write nothing, and give a diff and an error for each file that would change. */
  check?: boolean;
  /** Only the maps with these ids. The others in their files keep every byte. */
  maps?: string[];
}

/**
 * Rewrites the maps that the paths are or hold as the mapper saves them, keeping
 * their comments and line ends. A file is left as it is if one of its maps has an
 * error, or if the project leaves that map's values in doubt. With several projects,
 * `changes` and `refused` name their files from the working folder.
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

  const parts = games.map((game) => {
    const report = new ReportBuilder();
    const fates = new GameFormatter(game, report, options).run();
    return { root: game.project.root, report: report.build(), fates };
  });
  const isOneRoot = soleRootOf(parts) !== undefined;
  const all = parts.map(({ root, fates }) =>
    isOneRoot ? fates : namedFromHere(root, fates)
  );
  return {
    ...mergeReports(parts),
    changes: all.flatMap(({ changes }) => changes),
    refused: all.flatMap(({ refused }) => refused),
  };
}

/** Tells the files of several projects apart, so that their diffs apply as one. */
function namedFromHere(root: string, fates: FileFates): FileFates {
  const pathOf = (file: string) => pathFromHere(resolve(root, file));
  return {
    changes: fates.changes.map(({ file, diff }) => ({
      file: pathOf(file),
      ...diff && {
        diff: diff.replace(
          /^(--- a\/).*(\n\+\+\+ b\/).*/,
          (_, before, after) => before + pathOf(file) + after + pathOf(file),
        ),
      },
    })),
    refused: fates.refused.map(pathOf),
  };
}

function requireMaps(wanted: string[], games: OpenGame[]): void {
  if (wanted.length === 0) return;
  const names = games.flatMap(({ files }) => files)
    .flatMap(({ prototypes }) => prototypes).flatMap(namesOf);
  const absent = wanted.find((name) => !names.includes(name));
  if (absent === undefined) return;
  const message = `No map ${quote(absent)} here`;
  throw new RunError(withHint(message, hintAmong(absent, names)));
}
