// The process of one target. It leaves each input in a file before trying it, so
// that the input outlives a hang or a crash, and prints its news as JSON lines.
import { join } from "node:path";
import { Campaign, processorSeconds } from "./campaign.ts";
import type { Input } from "./target.ts";
import { TARGETS } from "./targets.ts";

export interface Order {
  target: string;
  seed: number;
  /** Of processor time, so that a busy machine makes no run shallow. */
  seconds: number;
  scratch: string;
}

export interface News {
  inputs: number;
  seconds: number;
  /** With a fault, the input is in the file `fault-<inputs>`. */
  fault?: string;
}

export const CURRENT = "current";

/** An input as a file: its name on a line, then its bytes. */
export function fileOf({ name, bytes }: Input): Uint8Array {
  const head = new TextEncoder().encode(`${name}\n`);
  const file = new Uint8Array(head.length + bytes.length);
  file.set(head);
  file.set(bytes, head.length);
  return file;
}

export function inputOf(file: Uint8Array): Input {
  const end = file.indexOf(0x0a);
  const name = new TextDecoder().decode(file.subarray(0, end));
  return { name, bytes: file.slice(end + 1) };
}

async function work({ target, seed, seconds, scratch }: Order): Promise<void> {
  const campaign = new Campaign(await TARGETS[target](scratch), seed);
  using current = Deno.createSync(join(scratch, CURRENT));
  let inputs = 0, toldAt = 0;
  const tell = (fault?: string) => {
    const news: News = { inputs, seconds: processorSeconds(), fault };
    console.log(JSON.stringify(news));
    toldAt = Date.now();
  };
  do {
    const input = campaign.next(), file = fileOf(input);
    current.seekSync(0, Deno.SeekMode.Start);
    current.writeSync(file);
    current.truncateSync(file.length);
    const fault = await campaign.try(input);
    inputs++;
    if (fault) Deno.writeFileSync(join(scratch, `fault-${inputs}`), file);
    if (fault || Date.now() - toldAt > 1000) tell(fault);
    // `node:zlib` frees its streams only when the event loop turns.
    if (inputs % 500 === 0) await Deno.stat(scratch);
  } while (processorSeconds() < seconds);
  tell();
}

if (import.meta.main) await work(JSON.parse(Deno.args[0]));
