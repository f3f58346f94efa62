import { type Answer, drain, type Order, type Result } from "./job_queue.ts";

/** Results that leave this early die young, and the worker's heap stays small. */
const RESULTS_PER_ANSWER = 200;

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
const send = (answer: Answer) => scope.postMessage(JSON.stringify(answer));

scope.onmessage = ({ data: { batch, taken } }: MessageEvent<Order>) => {
  try {
    const results: Result[] = [];
    for (const result of drain(JSON.parse(batch), taken)) {
      if (results.push(result) < RESULTS_PER_ANSWER) continue;
      send({ results: results.splice(0) });
    }
    send({ results });
  } catch (error) {
    const { name, message } = error as Error;
    send({ failure: message, name });
  }
};
