import { WORKER_URL } from "./worker_url.ts";

export const WORKER_NAME = "fobake-worker";

/** Starts `worker.ts`, which runs its orders even while this thread does not yield. */
export function startWorker(onFailure: (message: string) => void): Worker {
  const worker = new Worker(WORKER_URL, { type: "module", name: WORKER_NAME });
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message);
  };
  return worker;
}
