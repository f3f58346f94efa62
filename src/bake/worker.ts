import type { FileJobRunner } from "../pipeline/file_runner.ts";
import type { Answer, Order, Result } from "./job_queue.ts";
import { surveyBackward, type SurveyOrder } from "./stamp_survey.ts";

/** Results that leave this early die young, and the worker's heap stays small. */
const RESULTS_PER_ANSWER = 200;

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
const send = (answer: Answer) => scope.postMessage(JSON.stringify(answer));
let runner: FileJobRunner | undefined;

scope.onmessage = ({ data }: MessageEvent<Order | SurveyOrder>) =>
  "batch" in data ? runJobs(data) : surveyBackward(data);

async function runJobs({ id, context, batch, taken }: Order): Promise<void> {
  try {
    // A survey would be held up by loading these.
    const { FileJobRunner } = await import("../pipeline/file_runner.ts");
    const { drain } = await import("./job_queue.ts");
    runner ??= new FileJobRunner(context);
    const results: Result[] = [];
    for (const result of drain(runner, JSON.parse(batch), taken)) {
      if (results.push(result) < RESULTS_PER_ANSWER) continue;
      send({ id, results: results.splice(0) });
    }
    send({ id, results });
  } catch (error) {
    const { name, message } = error as Error;
    send({ failure: message, name });
  }
}
