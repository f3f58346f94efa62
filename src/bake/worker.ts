import { type Answer, drain, type Order } from "./job_queue.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

scope.onmessage = ({ data: { batch, taken } }: MessageEvent<Order>) => {
  let answer: Answer;
  try {
    answer = { results: drain(JSON.parse(batch), taken) };
  } catch (error) {
    const { name, message } = error as Error;
    answer = { failure: message, name };
  }
  scope.postMessage(JSON.stringify(answer));
};
