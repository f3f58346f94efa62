// Keeps one target's process going for its time, and saves the faults it finds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { readIfPresent } from "../../src/project/disk.ts";
import { kindOf } from "./campaign.ts";
import { CURRENT, type News, type Order } from "./job.ts";

const JOB = fileURLToPath(new URL("job.ts", import.meta.url));
/** By the clock, so far above what a slow input takes on a busy machine. */
const HANG_MS = 90_000;
const SAVED_OF_A_KIND = 3;

export interface Plan {
  /** Of processor time, for each target. */
  minutes: number;
  seed: number;
  /** The folder for the inputs that show faults. */
  out: string;
}

export interface Tally {
  target: string;
  minutes: number;
  processorMinutes: number;
  inputs: number;
  faults: number;
}

export async function fuzz(target: string, plan: Plan): Promise<Tally> {
  const start = Date.now();
  const tally = { target, processorMinutes: 0, inputs: 0, faults: 0 };
  const seen = new Map<string, number>();
  // A process that hangs or crashes is followed by one with the next seed.
  for (let seed = plan.seed; tally.processorMinutes < plan.minutes; seed++) {
    const scratch = Deno.makeTempDirSync({ prefix: "fobake-fuzz-" });
    try {
      const seconds = (plan.minutes - tally.processorMinutes) * 60;
      const order = { target, seed, seconds, scratch };
      const last = await runJob(order, (fault, file) => {
        const kind = kindOf(fault) + /\n\s+at .*/.exec(fault);
        seen.set(kind, (seen.get(kind) ?? 0) + 1);
        tally.faults++;
        if (seen.get(kind)! > SAVED_OF_A_KIND) return;
        const saved = join(plan.out, `${target}.${seed}.${tally.faults}`);
        Deno.mkdirSync(plan.out, { recursive: true });
        Deno.copyFileSync(join(scratch, file), saved);
        console.log(`${saved}\n${fault.split("\n", 5).join("\n")}\n`);
      });
      tally.inputs += last.inputs;
      // A process that dies before its first news has used some time too.
      tally.processorMinutes += Math.max(last.seconds, 1) / 60;
    } finally {
      Deno.removeSync(scratch, { recursive: true });
    }
  }
  return { ...tally, minutes: (Date.now() - start) / 60_000 };
}

async function runJob(
  order: Order,
  onFault: (fault: string, file: string) => void,
): Promise<News> {
  const job = spawn(
    Deno.execPath(),
    ["run", "-A", JOB, JSON.stringify(order)],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const closed = once(job, "close");
  let last: News = { inputs: 0, seconds: 0 };
  const watch = () => setTimeout(() => job.kill("SIGKILL"), HANG_MS);
  // Loading is slow when every target starts at once.
  let watchdog = setTimeout(() => watchdog = watch(), 4 * HANG_MS);
  for await (const line of createInterface(job.stdout)) {
    clearTimeout(watchdog);
    watchdog = watch();
    last = JSON.parse(line);
    if (last.fault) onFault(last.fault, `fault-${last.inputs}`);
  }
  const [code] = await closed;
  clearTimeout(watchdog);
  if (code === 0) return last;
  if (!readIfPresent(join(order.scratch, CURRENT))?.length) {
    throw new Error(`The target ${order.target} could not be set up`);
  }
  onFault(job.killed ? "It hangs" : "The process crashed", CURRENT);
  return last;
}
