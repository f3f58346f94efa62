// One pack's sprites and plain copies, and its sprite index.
import {
  type Destination,
  type OutputEntry,
  type Tally,
  tallyOf,
} from "../bake/destination.ts";
import type { Batch } from "../bake/job_queue.ts";
import type { Placed, Receipt } from "../bake/output_folder.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import { FileCache } from "../incremental/file_cache.ts";
import { writeSeal } from "../incremental/pack_seal.ts";
import type { Pack } from "../project/pack.ts";
import { indexPathOf, writeIndex } from "../sprites/sprite_index.ts";
import { planFileJobs } from "./file_plan.ts";
import type { FileResult, PlannedJob } from "./file_runner.ts";
import { staysInside } from "./output_guards.ts";
import type { Run } from "./run.ts";

/** What some sprites and copies add to a run. */
export interface FilesResult {
  outcomes: Outcome[];
  sprites: number;
  outputs: Tally;
}

/** On construction, it deletes the pack's old outputs and recalls what it can. */
export class PackFiles {
  readonly #jobs: PlannedJob[];
  /** In the order of `#jobs`. */
  readonly #results: (FileResult | undefined)[];
  /** The path of its index, which a pack has if it has sprites. */
  readonly #index?: string;
  readonly #cache?: FileCache;

  constructor(private readonly run: Run, private readonly pack: Pack) {
    const { bake } = run, { name } = pack;
    const jobs = this.#jobs = planFileJobs(run, pack);
    if (jobs.some(isSprite)) this.#index = `${name}/${indexPathOf(name)}`;
    // Old outputs go first, as one may stand where a new one's folder belongs.
    if (bake?.maySweep(name)) {
      const wanted = jobs.map(destinationOf).concat(this.#index ?? []);
      bake.out.sweep("files", [name], wanted);
    }
    if (bake?.writable.has(name) && jobs.length > 0) {
      this.#cache = new FileCache(bake, pack);
    }
    this.#results = jobs.map((job) => this.#cache?.recall(job));
  }

  /** The jobs that no earlier result stands for, whose outputs it announces. */
  announce(): Batch {
    const { pack } = this, cache = this.#cache;
    const jobs = this.#jobs.filter((_, at) => !this.#results[at]);
    // An index is rewritten with no job due, too, when a sprite has gone.
    const index = cache && !cache.isAllRecalled ? this.#index : undefined;
    this.run.bake?.out.announce(
      jobs.filter((job) => !job.isWithheld).map(destinationOf).concat(
        index ?? [],
      ),
    );
    const files = jobs.length > 0 ? [...pack.files.values()] : [];
    return {
      pack: { files, isPartial: jobs.length > 0 && !pack.isComplete },
      jobs,
    };
  }

  /** @param fresh Those of the batch that `announce` gave. */
  finish(fresh: FileResult[]): FilesResult {
    let taken = 0;
    const results = this.#jobs.map((job, at) => {
      if (this.#results[at]) return this.#results[at];
      this.#cache?.remember(job, fresh[taken]);
      return fresh[taken++];
    });
    const { bake } = this.run;
    const found = {
      outcomes: results.flatMap(({ outcome }) => outcome ?? []),
      sprites: this.#jobs.filter(isSprite).length,
    };
    const entries = bake ? this.#enter(bake.out, results, found) : [];
    return { ...found, outputs: tallyOf(entries) };
  }

  /** Adds the pack's index, and keeps what the next bake can go by. */
  #enter(
    out: Destination,
    results: FileResult[],
    found: Omit<FilesResult, "outputs">,
  ): OutputEntry[] {
    const { run, pack } = this, cache = this.#cache;
    const entries: OutputEntry[] = [], receipts: Receipt[] = [];
    const enter = (
      path: string,
      kind: OutputEntry["kind"],
      source: string,
      placed?: Placed,
    ) => {
      entries.push({ path, kind, source, state: placed?.state ?? "withheld" });
      out.enter(entries.at(-1)!, placed?.receipt);
      if (placed) receipts.push(placed.receipt);
    };
    this.#jobs.forEach(({ destination, kind, path }, at) =>
      enter(destination, kind, pack.files.get(path)!.name, results[at].placed)
    );
    const index = this.#putIndex(out, results);
    if (this.#index) enter(this.#index, "index", run.project.file!, index);
    cache?.save(index?.receipt);

    if (cache && receipts.length === entries.length) {
      const paths = entries.map(({ path }) => path);
      writeSeal(run, pack, {
        ...found,
        sightings: cache.sightings,
        paths,
        receipts,
      });
    }
    return entries;
  }

  #putIndex(out: Destination, results: FileResult[]): Placed | undefined {
    const path = this.#index, jobs = this.#jobs;
    const isWhole = jobs.every((job, at) =>
      !isSprite(job) || results[at].placed
    );
    if (!path || !isWhole || !staysInside(this.run, path, this.pack)) {
      return undefined;
    }
    const receipt = this.#cache?.recallIndex(path);
    if (receipt) return { state: "same", receipt };
    const sections: [string, string][] = [];
    jobs.forEach((job, at) => {
      if (isSprite(job)) sections.push([job.output, results[at].section!]);
    });
    return out.folder.put([[path, writeIndex(sections)]])[0];
  }
}

function isSprite({ kind }: PlannedJob): boolean {
  return kind === "sprite";
}

function destinationOf({ destination }: PlannedJob): string {
  return destination;
}
