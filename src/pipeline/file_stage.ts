// A run's sprites and plain copies. Workers start on a pack as soon as it is
// planned, and go on with the next while this thread enters a finished one.
import { type Tally, tallyOf } from "../bake/destination.ts";
import { JobPool } from "../bake/job_pool.ts";
import type { Batch } from "../bake/job_queue.ts";
import { Findings } from "../diagnostics/findings.ts";
import { confirmSeal, hasSeal } from "../incremental/pack_seal.ts";
import type { Pack } from "../project/pack.ts";
import type { FileResult } from "./file_runner.ts";
import { type FilesResult, PackFiles } from "./pack_files.ts";
import type { Run, Selection } from "./run.ts";

interface Started {
  id: number;
  size: number;
  finish(results: FileResult[]): FilesResult;
}

export class FileStage {
  readonly #run: Run;
  readonly #pool: JobPool;
  #started: Started[] = [];
  /** The packs that have work only if their seal turns out broken. */
  readonly #sealed: Pack[] = [];

  constructor(whole: Run) {
    const { project: { policy, directionCount }, bake } = whole;
    this.#run = { ...whole, findings: new Findings(policy) };
    const output = bake?.out.folder.settings;
    this.#pool = new JobPool({ policy, directionCount, output });
  }

  start(): void {
    const run = this.#run, { bake, selection: { packs, extraImages } } = run;
    // A repeated name is an error, and is not baked.
    const byName = new Map(packs.map((pack) => [pack.name, pack]));
    bake?.out.sweep(
      "files",
      bake.out.packsWith("files").filter((name) =>
        !byName.has(name) && bake.maySweep(name)
      ),
    );
    // Workers boot while the first pack is planned.
    const newPacks = bake?.out.folder.settings.newPacks ?? [];
    this.#pool.hire(
      packs.filter(({ name }) => newPacks.includes(name))
        .reduce((sum, pack) => sum + sizeOf(pack), 0),
    );
    // What ends last should be quick to enter, as nothing overlaps that.
    const bySize = [...byName.values()].sort((a, b) => sizeOf(b) - sizeOf(a));
    // The workers begin with the second largest, which is planned sooner.
    for (const pack of secondFirst(bySize)) {
      if (hasSeal(run, pack)) this.#sealed.push(pack);
      else this.#startPack(pack);
    }
    if (extraImages) this.#startLooseImages(extraImages);
  }

  async finish(): Promise<FilesResult> {
    const run = this.#run;
    const sum = {
      outcomes: [run.findings.outcome],
      sprites: 0,
      outputs: tallyOf([]),
    };
    for (const pack of this.#sealed) {
      const seal = confirmSeal(run, pack);
      if (seal) add(sum, { ...seal, outputs: { same: seal.outputs } });
      else this.#startPack(pack);
    }

    const total = this.#started.reduce((jobs, { size }) => jobs + size, 0);
    let done = 0;
    const tell = (more: number) =>
      run.onProgress({ stage: "sprites", done: done + more, total });
    tell(0);
    // Threads that write into one folder wait for each other, so this one begins
    // with another pack than the workers did.
    this.#started = secondFirst(this.#started);
    // A batch is entered after the next is helped, so as seldom to wait for a worker.
    // It is then let go, since a large game's plans fill the memory.
    let last: Started | undefined;
    do {
      // Left to the end, this would keep every other thread idle.
      run.bake?.out.savePages();
      const next = this.#started.shift();
      if (next) this.#pool.help(next.id, tell);
      done += next?.size ?? 0;
      if (last) add(sum, last.finish(await this.#pool.results(last.id)));
      last = next;
    } while (last);
    return sum;
  }

  close(): void {
    this.#pool.close();
  }

  #startPack(pack: Pack): void {
    const files = new PackFiles(this.#run, pack);
    this.#startBatch(files.announce(), (results) => files.finish(results));
  }

  #startLooseImages(
    { paths, files }: NonNullable<Selection["extraImages"]>,
  ): void {
    const jobs = paths.map((path) => ({
      kind: "sprite" as const,
      path,
      output: path,
      destination: path,
    }));
    this.#startBatch({ pack: { files }, jobs }, (results) => ({
      outcomes: results.flatMap(({ outcome }) => outcome ?? []),
      sprites: jobs.length,
      outputs: tallyOf([]),
    }));
  }

  #startBatch(batch: Batch, finish: Started["finish"]): void {
    const id = this.#pool.add(batch);
    this.#started.push({ id, size: batch.jobs.length, finish });
  }
}

function secondFirst<T>(list: T[]): T[] {
  return [...list.slice(0, 2).reverse(), ...list.slice(2)];
}

/** How many files a pack may have to bake. */
function sizeOf(pack: Pack): number {
  if (!pack.has("Image") && !pack.has("RawCopy")) return 0;
  return pack.listings.reduce((sum, { files }) => sum + files.length, 0);
}

function add(
  sum: FilesResult,
  part: Omit<FilesResult, "outputs"> & { outputs: Partial<Tally> },
): void {
  for (const outcome of part.outcomes) sum.outcomes.push(outcome);
  sum.sprites += part.sprites;
  for (const [state, count] of Object.entries(part.outputs)) {
    sum.outputs[state as keyof Tally] += count;
  }
}
