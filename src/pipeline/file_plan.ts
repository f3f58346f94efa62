import type { Pack } from "../project/pack.ts";
import { checkOutputs } from "../rules/project/output_collision.ts";
import { describeUnsafe, unsafePath } from "../rules/project/unsafe_path.ts";
import { indexPathOf } from "../sprites/sprite_index.ts";
import { fileJobsOf } from "./file_jobs.ts";
import type { PlannedJob } from "./file_runner.ts";
import { staysInside } from "./output_guards.ts";
import type { Run } from "./run.ts";

/** A pack's jobs that the run covers, with their outputs' names checked. */
export function planFileJobs(run: Run, pack: Pack): PlannedJob[] {
  const { project, selection: { includes }, findings, bake } = run;
  const nameOf = ({ path }: PlannedJob) => pack.files.get(path)!.name;
  const all = fileJobsOf(pack, project.settings);
  const chosen = includes ? all.filter((job) => includes(nameOf(job))) : all;
  if (chosen.length === 0) return [];

  const reserved = pack.has("Image") ? [indexPathOf(pack.name)] : [];
  const colliding = checkOutputs(all, nameOf, { findings, includes, reserved });
  const isWritable = bake?.writable.has(pack.name) ?? false;
  const planned = chosen.map((job): PlannedJob => {
    const unsafe = describeUnsafe(job.output, "path");
    if (unsafe) findings.report(unsafePath, { at: nameOf(job), ...unsafe });
    const isWithheld = unsafe || !isWritable || colliding.has(job) ||
      !staysInside(run, job.destination, pack);
    return isWithheld ? { ...job, isWithheld: true } : job;
  });
  // A check has nothing to learn from a copy, unless it must be unpacked.
  return bake
    ? planned
    : planned.filter(({ kind, path }) =>
      kind === "sprite" || pack.files.get(path)!.member
    );
}
