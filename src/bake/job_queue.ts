// File jobs that several threads take from one list, through a shared counter.
import {
  type FileJob,
  type FileJobContext,
  fileJobRunner,
  type FileResult,
} from "../pipeline/file_jobs.ts";
import { OutputFolder } from "./output_folder.ts";

/** Plain data. */
export interface Batch {
  context: FileJobContext;
  jobs: FileJob[];
  /** The output folder; absent in a check. */
  out?: string;
}

export type Results = [index: number, result: FileResult][];

/** What a worker is sent. JSON crosses threads faster than objects do. */
export interface Order {
  batch: string;
  taken: Int32Array;
}

/** What a worker sends back, as JSON. */
export type Answer = { results: Results } | { failure: string; name: string };

/** Runs jobs until none is left, and calls `onJob` before each. */
export function drain(
  { context, jobs, out }: Batch,
  taken: Int32Array,
  onJob?: (index: number) => void,
): Results {
  const results: Results = [];
  if (Atomics.load(taken, 0) >= jobs.length) return results;
  const run = fileJobRunner(context, out ? new OutputFolder(out) : undefined);
  for (let index; (index = Atomics.add(taken, 0, 1)) < jobs.length;) {
    onJob?.(index);
    results.push([index, run(jobs[index])]);
  }
  return results;
}
