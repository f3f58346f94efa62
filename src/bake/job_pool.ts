import { RunError } from "../diagnostics/input_error.ts";
import {
  type FileJobContext,
  FileJobRunner,
  type FileResult,
} from "../pipeline/file_runner.ts";
import {
  type Answer,
  type Batch,
  drain,
  type Order,
  type Result,
} from "./job_queue.ts";
import { startWorker } from "./workers.ts";

/** A worker takes about as long to start as this many small sprites to bake. */
const JOBS_PER_WORKER = 300;
/** Past this, threads only wait for the disk and add to the memory used. */
const MOST_WORKERS = 7;

interface Pending {
  batch: Batch;
  taken: Int32Array;
  results: FileResult[];
  missing: number;
}

/** Runs batches on workers while this thread does other things, then helps them. */
export class JobPool {
  readonly #runner: FileJobRunner;
  readonly #workers: Worker[] = [];
  /** By their ids. */
  readonly #pending = new Map<number, Pending>();
  #batches = 0;
  #jobs = 0;
  #failure?: Error;
  /** Is called when a worker has answered or failed. */
  #wake = () => {};

  constructor(private readonly context: FileJobContext) {
    this.#runner = new FileJobRunner(context);
  }

  /** Workers take batches in the order added. Returns its id. */
  add(batch: Batch): number {
    const { length } = batch.jobs, id = this.#batches++;
    const taken = new Int32Array(new SharedArrayBuffer(4));
    this.hire(this.#jobs += length);
    this.#pending.set(id, {
      batch,
      taken,
      results: Array(length),
      missing: length,
    });
    this.#send(id, this.#workers);
    return id;
  }

  /** Runs a batch's jobs on this thread, until all have been taken. */
  help(id: number, onJob: (index: number) => void): void {
    const pending = this.#pending.get(id)!;
    for (const result of drain(this.#runner, pending.batch, pending.taken)) {
      keep(pending, result);
      onJob(result[0]);
    }
  }

  /** Of each job of a batch that has had its `help`, in its order. */
  async results(id: number): Promise<FileResult[]> {
    const pending = this.#pending.get(id)!;
    // A worker that is still starting has taken nothing, and is not waited for.
    while (pending.missing > 0 && !this.#failure) {
      await new Promise<void>((resolve) => this.#wake = resolve);
    }
    if (pending.missing > 0) throw this.#failure;
    this.#pending.delete(id);
    return pending.results;
  }

  close(): void {
    for (const { batch, taken } of this.#pending.values()) {
      Atomics.store(taken, 0, batch.jobs.length);
    }
    for (const worker of this.#workers) worker.terminate();
  }

  /** Starts as many workers as this many jobs in all are worth. */
  hire(jobs: number): void {
    const wanted = Math.min(
      Math.floor(jobs / JOBS_PER_WORKER),
      navigator.hardwareConcurrency - 1,
      MOST_WORKERS,
    );
    while (this.#workers.length < wanted) {
      const worker = startWorker((failure) =>
        this.#receive({ failure, name: "Error" })
      );
      worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
      this.#workers.push(worker);
      for (const id of this.#pending.keys()) this.#send(id, [worker]);
    }
  }

  #send(id: number, workers: Worker[]): void {
    const { context } = this, { batch, taken } = this.#pending.get(id)!;
    if (workers.length === 0 || batch.jobs.length === 0) return;
    const order: Order = { id, context, batch: JSON.stringify(batch), taken };
    for (const worker of workers) worker.postMessage(order);
  }

  #receive(answer: Answer): void {
    if ("results" in answer) {
      for (const result of answer.results) {
        keep(this.#pending.get(answer.id)!, result);
      }
    } else {
      this.#failure ??= answer.name === "RunError"
        ? new RunError(answer.failure)
        : new Error(`A worker failed: ${answer.failure}`);
    }
    this.#wake();
  }
}

function keep(pending: Pending, [index, result]: Result): void {
  pending.results[index] = result;
  pending.missing--;
}
