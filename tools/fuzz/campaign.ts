// Feeds one target with mutated inputs, and judges what it does with each.
import process from "node:process";
import { randomOf } from "../../tests/sprites/writers/fields.ts";
import { mutatorOf } from "./mutator.ts";
import { type Input, isRefusal, type Messages, type Target } from "./target.ts";

/** Of processor time, so that a busy machine makes no input slow. */
const SLOW_SECONDS = 1;
const LARGEST_CORPUS = 2000, LARGEST_KEPT = 10_000;

export interface Verdict {
  messages: Messages;
  fault?: string;
}

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function judge(target: Target, input: Input): Promise<Verdict> {
  const start = processorSeconds();
  let messages: Messages;
  try {
    messages = await target.run(input);
  } catch (error) {
    if (!isRefusal(error)) {
      return { messages: [], fault: (error as Error)?.stack ?? String(error) };
    }
    messages = [error];
  }
  const seconds = processorSeconds() - start;
  return seconds > SLOW_SECONDS
    ? { messages, fault: `Slow: ${seconds.toFixed(1)} s` }
    : { messages };
}

/** The same seed gives the same inputs, for as long as the parser is the same. */
export class Campaign {
  readonly #random;
  readonly #mutate;
  /** The inputs that first caused a kind of message, which lead further in. */
  readonly #corpus: Input[] = [];
  readonly #kinds = new Set<string>();

  constructor(private readonly target: Target, seed: number) {
    this.#random = randomOf(seed);
    this.#mutate = mutatorOf(target, this.#random);
  }

  next(): Input {
    const { target } = this, random = this.#random;
    const pool = this.#corpus.length > 0 && random(3) === 0
      ? this.#corpus
      : target.seeds;
    const { name, bytes } = pool[random(pool.length)];
    const changed = target.mutateWithin && random(8) > 0
      ? target.mutateWithin(bytes, this.#mutate, random)
      : this.#mutate(bytes);
    return { name, bytes: changed };
  }

  /** Gives the input's fault, if it shows one. */
  async try(input: Input): Promise<string | undefined> {
    const { messages, fault } = await judge(this.target, input);
    const mayKeep = !fault && input.bytes.length <= LARGEST_KEPT;
    if (mayKeep && this.#corpus.length < LARGEST_CORPUS) {
      const before = this.#kinds.size;
      for (const { message } of messages) this.#kinds.add(kindOf(message));
      if (this.#kinds.size > before) this.#corpus.push(input);
    }
    return fault;
  }
}

/** A message's first plain words, without the values that it names. */
export function kindOf(message: string): string {
  return message.slice(0, 200).replace(/".*"/s, "").match(/\b[a-z]+\b/g)
    ?.slice(0, 6).join(" ") ?? "";
}
