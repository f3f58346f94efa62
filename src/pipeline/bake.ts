import { Destination } from "../bake/destination.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { absoluteOf } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import {
  openProjectAt,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";
import type { Report } from "./report.ts";
import { type BakeTarget, type RunOptions, runProject } from "./run_project.ts";

export interface BakeOptions extends ProjectOptions, RunOptions {
  /** The output folder. By default, the project's `Baking.BakeOutput`. */
  out?: string;
  /** The names of the packs to bake. By default, all. */
  packs?: string[];
  /** Rebuild every output, whatever the cache says. */
  force?: boolean;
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
  const out = destinationOf(project, options.out);
  const report = await bakeInto(out, project, options);
  out.end(true);
  return report;
}

export function destinationOf(project: Project, named?: string): Destination {
  return new Destination(outputFolderOf(project, named), project.file ?? "");
}

/** One run into `out`. Unless it throws, the caller must then `end` that run. */
export async function bakeInto(
  out: Destination,
  project: Project,
  options: BakeOptions & Pick<BakeTarget, "memory" | "suspects">,
): Promise<Report> {
  const { force = false, memory, onProgress } = options;
  const packs = selectPacks(project, options.packs);
  try {
    const onWait = () => onProgress?.({ stage: "waiting", done: 0, total: 1 });
    const isUndisturbed = await out.begin(force ? "force" : "update", onWait);
    const suspects = isUndisturbed ? options.suspects : undefined;
    const target = { out, trustsCache: !force, memory, suspects };
    return await runProject(project, { packs }, { target, onProgress });
  } catch (error) {
    out.end(false);
    throw error;
  }
}

/** The folder named, or else the project's own. */
export function outputFolderOf(project: Project, named?: string): string {
  return named ? absoluteOf(named) : project.bakeOutput;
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
