// A run's sprites and plain copies, and each pack's sprite index.
import { JobPool } from "../bake/job_pool.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import { checkOutputs } from "../rules/project/output_collision.ts";
import { describeUnsafe, unsafePath } from "../rules/project/unsafe_path.ts";
import { indexPathOf, writeIndex } from "../sprites/sprite_index.ts";
import { type FileJob, fileJobsOf, type FileResult } from "./file_jobs.ts";
import type { Run } from "./run.ts";

/** Stands for the pack of images that have none. No real pack has this name. */
const NO_PACK = "";

/** Starts on construction. */
export class FileStage {
  readonly #jobs: FileJob[] = [];
  readonly #pool: JobPool;

  constructor(private readonly run: Run) {
    const { project, selection, bake } = run;
    const packs: [string, SourceFile[]][] = [];
    for (const pack of selection.packs) {
      const jobs = this.#plan(pack);
      for (const job of jobs) this.#jobs.push(job);
      if (jobs.length > 0) packs.push([pack.name, [...pack.files.values()]]);
    }
    if (selection.extraImages) {
      packs.push([NO_PACK, selection.extraImages.files]);
      for (const path of selection.extraImages.paths) {
        this.#jobs.push({ kind: "sprite", pack: NO_PACK, path, output: path });
      }
    }
    const { policy, directionCount } = project;
    const context = { policy, directionCount, packs };
    this.#pool = new JobPool({
      context,
      jobs: this.#jobs,
      out: bake?.folder.root,
    });
  }

  #plan(pack: Pack): FileJob[] {
    const { project, selection: { includes }, findings, bake } = this.run;
    const nameOf = ({ path }: FileJob) => pack.files.get(path)!.name;
    const all = fileJobsOf(pack, project.settings);
    const chosen = includes ? all.filter((job) => includes(nameOf(job))) : all;
    if (chosen.length === 0) return chosen;

    const colliding = checkOutputs(all, nameOf, { findings, includes });
    for (const job of chosen) {
      const unsafe = describeUnsafe(job.output, "path");
      if (unsafe) findings.report(unsafePath, { at: nameOf(job), ...unsafe });
      const isWritable = bake?.writable.has(pack.name) ?? true;
      if (unsafe || !isWritable || colliding.has(job)) job.isWithheld = true;
    }
    // A check has nothing to learn from a copy, unless it must be unpacked.
    return bake
      ? chosen
      : chosen.filter(({ kind, path }) =>
        kind === "sprite" || pack.files.get(path)!.member
      );
  }

  async finish(): Promise<void> {
    const { report, bake, onProgress } = this.run;
    const total = this.#jobs.length;
    onProgress({ stage: "sprites", done: 0, total });
    const results = await this.#pool.finish((done) =>
      onProgress({ stage: "sprites", done, total })
    );
    onProgress({ stage: "finishing", done: 0, total: 1 });

    const sprites = new Map<string, [FileJob, FileResult][]>();
    this.#jobs.forEach((job, index) => {
      const { isSound, outcome } = results[index];
      if (outcome) report.add(outcome);
      if (bake) bake[isSound && !job.isWithheld ? "written" : "withheld"]++;
      if (job.kind !== "sprite") return;
      report.counts.sprites++;
      if (!sprites.has(job.pack)) sprites.set(job.pack, []);
      sprites.get(job.pack)!.push([job, results[index]]);
    });
    if (bake === undefined) return;

    for (const [pack, baked] of sprites) {
      if (baked.some(([job, { isSound }]) => job.isWithheld || !isSound)) {
        bake.withheld++;
        continue;
      }
      const index = writeIndex(
        baked.map(([job, { section }]) => [job.output, section!]),
      );
      bake.folder.write([[`${pack}/${indexPathOf(pack)}`, index]]);
      bake.written++;
    }
  }

  close(): void {
    this.#pool.close();
  }
}
