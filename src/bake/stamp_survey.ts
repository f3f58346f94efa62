// Stamping thousands of files takes a rebake as long as all else that it does, so
// a worker starts on them from the end of the list while this thread is busy.
import { presentStampOf, type Stamp } from "./stamp.ts";
import { startWorker } from "./workers.ts";

/** Fewer are stamped in less time than a worker takes to start. */
const FEWEST_FOR_WORKER = 4000;
/** No file has this stamp. */
const UNKNOWN = -1;
const SEPARATOR = "\0";

/** What a worker is sent. */
export interface SurveyOrder {
  lists: LocationList[];
  /** Shared, and in the order of the lists. */
  stamps: Float64Array;
}

/** One string is parsed, and crosses threads, much faster than thousands. */
export interface LocationList {
  joined: string;
  count: number;
}

export function listLocations(locations: string[]): LocationList {
  return { joined: locations.join(SEPARATOR), count: locations.length };
}

/** Starts on construction. Neither thread ever waits for the other. */
export class StampSurvey {
  readonly #stamps = new Map<LocationList, Float64Array>();
  readonly #worker?: Worker;

  constructor(lists: LocationList[]) {
    const total = lists.reduce((sum, { count }) => sum + count, 0);
    const stamps = new Float64Array(new SharedArrayBuffer(total * 8));
    stamps.fill(UNKNOWN);
    let at = 0;
    for (const list of lists) {
      this.#stamps.set(list, stamps.subarray(at, at += list.count));
    }
    if (total < FEWEST_FOR_WORKER || navigator.hardwareConcurrency < 2) return;
    // What a failed worker leaves is stamped here.
    this.#worker = startWorker({ lists, stamps }, () => {});
  }

  /** Of one of the lists, each taken at some time since the survey began. */
  stampsOf(list: LocationList): Stamp[] {
    const stamps = this.#stamps.get(list)!;
    if (stamps.includes(UNKNOWN)) {
      list.joined.split(SEPARATOR).forEach((location, at) => {
        if (stamps[at] === UNKNOWN) stamps[at] = presentStampOf(location);
      });
    }
    return [...stamps];
  }

  close(): void {
    this.#worker?.terminate();
  }
}

/** The worker's part, which ends where it meets the other thread. */
export function surveyBackward({ lists, stamps }: SurveyOrder): void {
  let at = stamps.length;
  for (const { joined } of lists.toReversed()) {
    for (const location of joined.split(SEPARATOR).reverse()) {
      if (stamps[--at] !== UNKNOWN) return;
      stamps[at] = presentStampOf(location);
    }
  }
}
