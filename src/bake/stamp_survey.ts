// Stamping thousands of files takes a rebake as long as all else that it does, so
// a worker starts on them from the end of each list while this thread is busy.
import { presentStampOf, type Stamp } from "./stamp.ts";
import { startWorker } from "./workers.ts";

/** Fewer are stamped in less time than a worker takes to start. */
const FEWEST_FOR_WORKER = 4000;
/** No file has this stamp. */
const UNKNOWN = -1;
const SEPARATOR = "\0";

/** Files below a folder. One string is parsed, and crosses threads, faster than thousands. */
export interface FileList {
  folder: string;
  paths: string;
  count: number;
}

/** What a worker is sent: lists, each with shared room for its stamps. */
export interface SurveyOrder {
  lists: [FileList, Float64Array][];
}

export function listFiles(folder: string, paths: string[]): FileList {
  return { folder, paths: paths.join(SEPARATOR), count: paths.length };
}

export function pathsIn({ paths, count }: FileList): string[] {
  return paths.split(SEPARATOR, count);
}

/** Starts on construction. Neither thread ever waits for the other. */
export class StampSurvey {
  readonly #stamps = new Map<FileList, Float64Array>();
  readonly #worker?: Worker;

  /** @param lists In the order in which they will be asked for. */
  constructor(lists: FileList[]) {
    const total = lists.reduce((sum, { count }) => sum + count, 0);
    const stamps = new Float64Array(new SharedArrayBuffer(total * 8));
    stamps.fill(UNKNOWN);
    let at = 0;
    for (const list of lists) {
      this.#stamps.set(list, stamps.subarray(at, at += list.count));
    }
    if (total < FEWEST_FOR_WORKER || navigator.hardwareConcurrency < 2) return;
    // What a failed worker leaves is stamped here.
    this.#worker = startWorker(() => {});
    this.#worker.postMessage(
      { lists: [...this.#stamps] } satisfies SurveyOrder,
    );
  }

  /** Of one of the lists, each taken at some time since the survey began. */
  stampsOf(list: FileList): ArrayLike<Stamp> {
    const stamps = this.#stamps.get(list)!;
    if (stamps.includes(UNKNOWN)) stampFrom(0, 1, list, stamps);
    return stamps;
  }

  close(): void {
    this.#worker?.terminate();
  }
}

/** The worker's part. */
export function surveyBackward({ lists }: SurveyOrder): void {
  for (const [list, stamps] of lists) {
    stampFrom(list.count - 1, -1, list, stamps);
  }
}

/** Goes on until it meets the other thread. */
function stampFrom(
  first: number,
  step: 1 | -1,
  list: FileList,
  stamps: Float64Array,
): void {
  const paths = pathsIn(list);
  for (let at = first; stamps[at] === UNKNOWN; at += step) {
    stamps[at] = presentStampOf(`${list.folder}/${paths[at]}`);
  }
}
