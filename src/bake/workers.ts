import type { Order } from "./job_queue.ts";
import type { SurveyOrder } from "./stamp_survey.ts";
import { WORKER_URL } from "./worker_url.ts";

export const WORKER_NAME = "fobake-worker";

/** Starts `worker.ts` on an order. It runs while this thread does not yield. */
export function startWorker(
  order: Order | SurveyOrder,
  onFailure: (message: string) => void,
): Worker {
  const worker = new Worker(WORKER_URL, { type: "module", name: WORKER_NAME });
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message);
  };
  worker.postMessage(order);
  return worker;
}
