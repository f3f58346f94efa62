import type { Answer, Order, Result } from "./job_queue.ts";
import { surveyBackward, type SurveyOrder } from "./stamp_survey.ts";

/** Results that leave this early die young, and the worker's heap stays small. */
const RESULTS_PER_ANSWER = 200;

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
const send = (answer: Answer) => scope.postMessage(JSON.stringify(answer));

scope.onmessage = ({ data }: MessageEvent<Order | SurveyOrder>) =>
  "batch" in data ? runJobs(data) : surveyBackward(data);

async function runJobs({ batch, taken }: Order): Promise<void> {
  try {
    const { drain } = await import("./job_queue.ts");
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
}
