// A run's sprites and plain copies, and each pack's sprite index.
import {
  type Destination,
  type OutputEntry,
  type Tally,
  tallyOf,
} from "../bake/destination.ts";
import { JobPool } from "../bake/job_pool.ts";
import type { Placed, Receipt } from "../bake/output_folder.ts";
import { Findings, type Outcome } from "../diagnostics/findings.ts";
import { FileCache } from "../incremental/file_cache.ts";
import { writeSeal } from "../incremental/pack_seal.ts";
import type { Pack } from "../project/pack.ts";
import { indexPathOf, writeIndex } from "../sprites/sprite_index.ts";
import { planFileJobs } from "./file_plan.ts";
import type { FileJobContext, FileResult, PlannedJob } from "./file_runner.ts";
import { staysInside } from "./output_guards.ts";
import type { Run } from "./run.ts";

/** Stands for the pack of images that have none. No real pack has this name. */
const NO_PACK = "";

/** What the stage adds to a run. */
export interface FileStageResult {
  outcomes: Outcome[];
  sprites: number;
  outputs: Tally;
}

interface PackWork {
  pack: Pack;
  jobs: PlannedJob[];
  cache?: FileCache;
}

/** Starts on construction. */
export class FileStage {
  readonly #run: Run;
  readonly #work: PackWork[] = [];
  readonly #results = new Map<PlannedJob, FileResult>();
  /** The jobs that no earlier result stands for. */
  readonly #due: PlannedJob[] = [];
  readonly #pool: JobPool;

  /** @param isSwept Whether a pack's outputs that these packs lack are to be deleted. */
  constructor(whole: Run, chosen: Pack[], isSwept: (pack: string) => boolean) {
    const run = this.#run = {
      ...whole,
      findings: new Findings(whole.project.policy),
    };
    const { project: { policy, directionCount }, selection, bake } = run;
    for (const pack of chosen) {
      const jobs = planFileJobs(run, pack);
      if (jobs.length > 0) this.#work.push({ pack, jobs });
    }
    // Old outputs go first, as one may stand where a new one's folder belongs.
    bake?.out.sweep(
      "files",
      new Set(this.#work.flatMap(({ pack, jobs }) => outputsOf(pack, jobs))),
      (pack) => isSwept(pack) && bake.maySweep(pack),
    );

    const packs = this.#work.flatMap((work) => this.#schedule(work) ?? []);
    if (selection.extraImages) {
      packs.push({
        name: NO_PACK,
        files: selection.extraImages.files,
      });
      for (const path of selection.extraImages.paths) {
        this.#due.push({
          kind: "sprite",
          pack: NO_PACK,
          path,
          output: path,
          destination: path,
        });
      }
    }
    // An index is rewritten with no job due, too, when a sprite has gone.
    const indexes = this.#work.filter(({ cache }) =>
      cache && !cache.isAllRecalled
    )
      .flatMap(({ pack, jobs }) => indexOutputOf(pack, jobs) ?? []);
    const due = this.#due.filter((job) => !job.isWithheld).map(destinationOf);
    bake?.out.announce([...due, ...indexes]);
    const context = {
      policy,
      directionCount,
      packs,
      output: bake?.out.folder.settings,
    };
    this.#pool = new JobPool({ context, jobs: this.#due });
  }

  /** Recalls what can be, and gives the pack's context if any job is left. */
  #schedule(work: PackWork): FileJobContext["packs"][number] | undefined {
    const { pack, jobs } = work, { bake } = this.#run;
    if (bake?.writable.has(pack.name)) {
      work.cache = new FileCache(bake, pack);
    }
    const dueBefore = this.#due.length;
    for (const job of jobs) {
      const result = work.cache?.recall(job);
      if (result) this.#results.set(job, result);
      else this.#due.push(job);
    }
    if (this.#due.length === dueBefore) return undefined;
    const { name } = pack;
    return {
      name,
      files: [...pack.files.values()],
      isPartial: !pack.isComplete,
    };
  }

  async finish(): Promise<FileStageResult> {
    const { bake, onProgress, findings } = this.#run;
    const total = this.#due.length;
    onProgress({ stage: "sprites", done: 0, total });
    const results = await this.#pool.finish((done) =>
      onProgress({ stage: "sprites", done, total })
    );

    const caches = new Map(
      this.#work.map(({ pack, cache }) => [pack.name, cache]),
    );
    this.#due.forEach((job, index) => {
      this.#results.set(job, results[index]);
      caches.get(job.pack)?.remember(job, results[index]);
    });
    const entries = this.#work.flatMap((work) =>
      bake ? this.#enterPack(work, bake.out) : []
    );

    const stage = {
      outcomes: [findings.outcome],
      sprites: 0,
      outputs: tallyOf(entries),
    };
    for (const [{ kind }, { outcome }] of this.#results) {
      if (outcome) stage.outcomes.push(outcome);
      if (kind === "sprite") stage.sprites++;
    }
    return stage;
  }

  close(): void {
    this.#pool.close();
  }

  /** Adds the pack's index, and keeps what the next bake can go by. */
  #enterPack(work: PackWork, out: Destination): OutputEntry[] {
    const { pack, jobs, cache } = work;
    const entries: OutputEntry[] = [], receipts = new Map<string, Receipt>();
    const enter = (
      path: string,
      kind: OutputEntry["kind"],
      source: string,
      placed?: Placed,
    ) => {
      entries.push({ path, kind, source, state: placed?.state ?? "withheld" });
      out.enter(entries.at(-1)!, placed?.receipt);
      if (placed) receipts.set(path, placed.receipt);
    };
    for (const job of jobs) {
      enter(
        job.destination,
        job.kind,
        pack.files.get(job.path)!.name,
        this.#results.get(job)!.placed,
      );
    }
    const path = indexOutputOf(pack, jobs);
    const index = path === undefined
      ? undefined
      : this.#putIndex(work, path, out);
    if (path) enter(path, "index", this.#run.project.file!, index);
    cache?.save(index?.receipt);

    if (cache && receipts.size === entries.length) {
      writeSeal(this.#run, pack, {
        outcomes: jobs.flatMap((job) => this.#results.get(job)!.outcome ?? []),
        sprites: jobs.filter(({ kind }) => kind === "sprite").length,
        sightings: cache.sightings,
        receipts,
      });
    }
    return entries;
  }

  #putIndex(
    { pack, jobs, cache }: PackWork,
    path: string,
    out: Destination,
  ): Placed | undefined {
    const sprites = jobs.filter(({ kind }) => kind === "sprite");
    const isWhole = sprites.every((job) => this.#results.get(job)!.placed);
    if (!isWhole || !staysInside(this.#run, path, pack)) return undefined;
    const receipt = cache?.recallIndex(path);
    if (receipt) return { state: "same", receipt };
    const index = writeIndex(sprites.map((job) => [
      job.output,
      this.#results.get(job)!.section ?? cache!.sectionOf(job),
    ]));
    return out.folder.put([[path, index]])[0];
  }
}

function destinationOf({ destination }: PlannedJob): string {
  return destination;
}

/** A pack has an index if it has sprites. */
function indexOutputOf({ name }: Pack, jobs: PlannedJob[]): string | undefined {
  const hasSprites = jobs.some(({ kind }) => kind === "sprite");
  return hasSprites ? `${name}/${indexPathOf(name)}` : undefined;
}

function outputsOf(pack: Pack, jobs: PlannedJob[]): string[] {
  return jobs.map(destinationOf).concat(indexOutputOf(pack, jobs) ?? []);
}
