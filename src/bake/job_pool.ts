import { RunError } from "../diagnostics/input_error.ts";
import type { FileResult } from "../pipeline/file_runner.ts";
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

/** Runs a batch on workers while this thread does other things, then helps them. */
export class JobPool {
  readonly #taken = new Int32Array(new SharedArrayBuffer(4));
  readonly #workers: Worker[];
  readonly #results: FileResult[] = [];
  #missing: number;
  /** Settles when the last result is in, or a worker has failed. */
  readonly #end = Promise.withResolvers<Error | void>();

  constructor(private readonly batch: Batch) {
    this.#missing = this.#results.length = batch.jobs.length;
    const length = Math.min(
      Math.floor(batch.jobs.length / JOBS_PER_WORKER),
      navigator.hardwareConcurrency - 1,
      MOST_WORKERS,
    );
    const order: Order = {
      batch: length > 0 ? JSON.stringify(batch) : "",
      taken: this.#taken,
    };
    this.#workers = Array.from({ length }, () => {
      const worker = startWorker(
        order,
        (failure) => this.#receive({ failure, name: "Error" }),
      );
      worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
      return worker;
    });
  }

  /** The result of each job, in the batch's order. */
  async finish(onJob?: (index: number) => void): Promise<FileResult[]> {
    for (const result of drain(this.batch, this.#taken)) {
      this.#keep(result);
      onJob?.(result[0]);
    }
    // A worker that is still starting has taken nothing, and is not waited for.
    const failure = this.#missing > 0 && await this.#end.promise;
    this.close();
    if (failure) throw failure;
    return this.#results;
  }

  close(): void {
    Atomics.store(this.#taken, 0, this.batch.jobs.length);
    for (const worker of this.#workers) worker.terminate();
  }

  #receive(answer: Answer): void {
    if ("results" in answer) answer.results.forEach(this.#keep, this);
    else {
      this.#end.resolve(
        answer.name === "RunError"
          ? new RunError(answer.failure)
          : new Error(`A worker failed: ${answer.failure}`),
      );
    }
  }

  #keep([index, result]: Result): void {
    this.#results[index] = result;
    if (--this.#missing === 0) this.#end.resolve();
  }
}
