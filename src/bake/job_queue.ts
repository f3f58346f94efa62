// File jobs that several threads take from one list, through a shared counter.
import { transiently } from "../core/transient.ts";
import type {
  FileJobContext,
  FileJobRunner,
  FileResult,
  PackContext,
  PlannedJob,
} from "../pipeline/file_runner.ts";
import { keepArchiveOpen } from "../project/archives/archive.ts";

/** Jobs of one pack. Plain data. */
export interface Batch {
  pack: PackContext;
  jobs: PlannedJob[];
}

export type Result = [index: number, result: FileResult];

/** What a worker is sent for each batch. JSON crosses threads faster than objects do. */
export interface Order {
  id: number;
  /** The same in all orders of a worker. */
  context: FileJobContext;
  batch: string;
  taken: Int32Array;
}

/** What a worker sends back, as JSON, any number of times. */
export type Answer =
  | { id: number; results: Result[] }
  | { failure: string; name: string };

/** Runs jobs until none is left. */
export function* drain(
  runner: FileJobRunner,
  { pack, jobs }: Batch,
  taken: Int32Array,
): Generator<Result> {
  if (Atomics.load(taken, 0) >= jobs.length) return;
  const images = runner.open(pack), closeArchive = keepArchiveOpen();
  try {
    for (let index; (index = Atomics.add(taken, 0, 1)) < jobs.length;) {
      yield [index, transiently(() => runner.run(images, jobs[index]))];
    }
  } finally {
    closeArchive();
  }
}
