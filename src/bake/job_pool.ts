import { RunError } from "../diagnostics/input_error.ts";
import type { FileResult } from "../pipeline/file_runner.ts";
import {
  type Answer,
  type Batch,
  drain,
  type Order,
  type Results,
} from "./job_queue.ts";
import { WORKER_URL } from "./worker_url.ts";

export const WORKER_NAME = "fobake-worker";
/** A worker takes about as long to start as this many small sprites to bake. */
const JOBS_PER_WORKER = 300;
/** Past this, threads only wait for the disk and add to the memory used. */
const MOST_WORKERS = 7;

/** Runs a batch on workers while this thread does other things, then helps them. */
export class JobPool {
  readonly #taken = new Int32Array(new SharedArrayBuffer(4));
  readonly #workers: Worker[];
  readonly #answers: Promise<Answer>[];

  constructor(private readonly batch: Batch) {
    const length = Math.min(
      Math.floor(batch.jobs.length / JOBS_PER_WORKER),
      navigator.hardwareConcurrency - 1,
      MOST_WORKERS,
    );
    const options = { type: "module", name: WORKER_NAME } as const;
    this.#workers = Array.from(
      { length },
      () => new Worker(WORKER_URL, options),
    );
    const order: Order = {
      batch: length > 0 ? JSON.stringify(batch) : "",
      taken: this.#taken,
    };
    this.#answers = this.#workers.map((worker) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(JSON.parse(data));
        worker.onerror = (event) => {
          event.preventDefault();
          resolve({ failure: event.message, name: "Error" });
        };
        worker.postMessage(order);
      })
    );
  }

  /** The result of each job, in the batch's order. */
  async finish(onJob?: (index: number) => void): Promise<FileResult[]> {
    const results = new Array<FileResult>(this.batch.jobs.length);
    let missing = results.length;
    const keep = (found: Results) => {
      for (const [index, result] of found) results[index] = result;
      missing -= found.length;
    };
    keep(drain(this.batch, this.#taken, onJob));
    for (const pending of this.#answers) {
      // A worker that is still starting has taken nothing.
      if (missing === 0) break;
      const answer = await pending;
      if ("results" in answer) keep(answer.results);
      else if (answer.name === "RunError") throw new RunError(answer.failure);
      else throw new Error(`A worker failed: ${answer.failure}`);
    }
    return results;
  }

  close(): void {
    Atomics.store(this.#taken, 0, this.batch.jobs.length);
    for (const worker of this.#workers) worker.terminate();
  }
}
