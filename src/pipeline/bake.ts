import { resolve } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import type { Pack } from "../project/pack.ts";
import {
  openProjectAt,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";
import type { Report } from "./report.ts";
import { type RunOptions, runProject } from "./run_project.ts";

export interface BakeOptions extends ProjectOptions, RunOptions {
  /** The output folder. By default, the project's `Baking.BakeOutput`. */
  out?: string;
  /** The names of the packs to bake. By default, all. */
  packs?: string[];
}

/**
 * Checks the project that `path` is or lies in, and writes every output that no
 * error touches. The others keep their last good version.
 *
 * @throws {RunError} If there is no project, or an output cannot be written.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const out = Deno.makeTempDirSync();
 * const { summary } = await bake("examples/outpost", { out });
 * assert.equal(summary.bake?.written, 30);
 * Deno.removeSync(out, { recursive: true });
 * ```
 */
export async function bake(
  path: string,
  options: BakeOptions = {},
): Promise<Report> {
  const project = await openProjectAt(path, { ...options, baking: true });
  const packs = selectPacks(project, options.packs);
  const out = outputFolderOf(project, options.out);
  return runProject(project, { packs }, { ...options, out });
}

/** The folder named, or else the project's own. */
export function outputFolderOf(project: Project, named?: string): string {
  return named
    ? resolve(named)
    : resolve(project.root, project.settings.bakeOutput);
}

function selectPacks({ packs }: Project, names: string[] = []): Pack[] {
  const known = packs.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const hint = hintAmong(unknown, known) ?? `It has ${known.join(", ")}`;
    throw new RunError(`The project has no pack "${unknown}". ${hint}`);
  }
  return packs.filter(({ name }) => names.length === 0 || names.includes(name));
}
