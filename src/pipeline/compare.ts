import { Destination, type OutputEntry } from "../bake/destination.ts";
import type { Project } from "../project/project.ts";
import type { Report } from "./report.ts";
import { type RunOptions, runProject } from "./run_project.ts";

/** An output that a bake would write, and how a baked tree's compares with it. */
export interface ComparedOutput extends OutputEntry {
  /** `withheld`: an error in the project leaves it without right bytes. */
  state: "same" | "differs" | "absent" | "withheld";
}

/**
 * Bakes in memory, and compares each output with the one in the folder `out`.
 * Writes nothing. The project must have been opened with `baking: true`.
 *
 * @param options.trustCache Take what the folder's bake cache vouches for as the same.
 */
export async function compareOutputs(
  project: Project,
  out: string,
  { trustCache = false, onProgress }: RunOptions & { trustCache?: boolean } =
    {},
): Promise<{ report: Report; outputs: ComparedOutput[] }> {
  const destination = new Destination(out, project.file ?? "");
  await destination.begin("compare", () => {});
  const target = { out: destination, trustsCache: trustCache };
  const report = await runProject(project, { packs: project.packs }, {
    target,
    onProgress,
  });
  delete report.summary.bake;
  return { report, outputs: destination.entries as ComparedOutput[] };
}
