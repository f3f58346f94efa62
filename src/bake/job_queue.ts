// File jobs that several threads take from one list, through a shared counter.
import { transiently } from "../core/transient.ts";
import {
  type FileJobContext,
  FileJobRunner,
  type FileResult,
  type PlannedJob,
} from "../pipeline/file_runner.ts";
import { keepArchiveOpen } from "../project/archives/archive.ts";

/** Plain data. */
export interface Batch {
  context: FileJobContext;
  jobs: PlannedJob[];
}

export type Result = [index: number, result: FileResult];

/** What a worker is sent. JSON crosses threads faster than objects do. */
export interface Order {
  batch: string;
  taken: Int32Array;
}

/** What a worker sends back, as JSON, any number of times. */
export type Answer = { results: Result[] } | { failure: string; name: string };

/** Runs jobs until none is left. */
export function* drain(
  { context, jobs }: Batch,
  taken: Int32Array,
): Generator<Result> {
  if (Atomics.load(taken, 0) >= jobs.length) return;
  const runner = new FileJobRunner(context);
  const closeArchive = keepArchiveOpen();
  try {
    for (let index; (index = Atomics.add(taken, 0, 1)) < jobs.length;) {
      yield [index, transiently(() => runner.run(jobs[index]))];
    }
  } finally {
    closeArchive();
  }
}
