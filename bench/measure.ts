// What the suites of the benchmark measure with.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const BUNDLE = fileURLToPath(
  new URL("../dist/fobake.js", import.meta.url),
);

export interface BenchContext {
  /** A copy of the project given, which a suite may edit and must then restore. */
  project: string;
  /** An empty folder of the suite's own. */
  scratch: string;
  runs: number;
  /** The engine's baker, if its path was given. */
  reference?: string;
}

export interface Timing {
  /** One for each run. */
  ms: number[];
  peakMb?: number;
}

export interface Row extends Timing {
  name: string;
  /** What it is compared with. The ratio is the rival's median over this row's. */
  rivals?: (Timing & { name: string })[];
  /** The work of one run, for the throughput: `[31.5, "MB"]`. */
  work?: [amount: number, unit: string][];
  /** In words: `6x the engine`, `under 350 ms`. */
  target?: string;
}

/** The default export of each file in `suites/`. */
export type Suite = (
  context: BenchContext,
) => AsyncIterable<Row> | Iterable<Row>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** One run of a few milliseconds ends before V8 has optimised it. */
const WARM_UP_MS = 300;

/** Times `work` in this process, after runs that warm it. */
export async function timeWarm(
  runs: number,
  work: () => unknown,
): Promise<Timing> {
  const warmAt = performance.now() + WARM_UP_MS;
  do await work(); while (performance.now() < warmAt);
  const ms = [];
  while (ms.length < runs) {
    const start = performance.now();
    await work();
    ms.push(performance.now() - start);
  }
  return { ms };
}

export interface ProcessOptions {
  /** Runs before each run, and is not timed. */
  prepare?: () => void;
  cwd?: string;
  /** The exit codes that are no failure. */
  codes?: number[];
  /** Whether a run that is not timed comes first; by default it does. */
  warmsUp?: boolean;
}

/** Times a command from its start to its exit. */
export function timeProcess(
  runs: number,
  [command, ...args]: string[],
  { prepare, cwd, codes = [0], warmsUp = true }: ProcessOptions = {},
): Timing {
  // Else the system writes back earlier rows' gigabytes during this one's runs.
  if (Deno.build.os !== "windows") new Deno.Command("sync").outputSync();
  const ms = [];
  while (ms.length < runs + Number(warmsUp)) {
    prepare?.();
    const start = performance.now();
    const { code, stderr } = new Deno.Command(command, {
      args,
      cwd,
      stdout: "null",
    })
      .outputSync();
    ms.push(performance.now() - start);
    if (!codes.includes(code)) {
      const said = new TextDecoder().decode(stderr);
      throw new Error(
        `${command} ${args.join(" ")} exited with ${code}\n${said}`,
      );
    }
  }
  return { ms: ms.slice(-runs) };
}

/** `deno run -A SCRIPT ARGS`, for `timeProcess`. */
export function denoRun(script: string, ...args: string[]): string[] {
  return [Deno.execPath(), "run", "-A", script, ...args];
}

/** fobake as users get it, for `timeProcess`. */
export function fobake(...args: string[]): string[] {
  return denoRun(BUNDLE, ...args);
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

/** The most memory that one run of a command has resident, where the system tells. */
export async function peakMbOf(
  [command, ...args]: string[],
  { prepare, cwd }: ProcessOptions = {},
): Promise<number | undefined> {
  if (Deno.build.os !== "linux") return undefined;
  prepare?.();
  const child = new Deno.Command(command, { args, cwd, stdout: "null" })
    .spawn();
  let peakKb = 0;
  const poll = setInterval(async () => {
    const status = await Deno.readTextFile(`/proc/${child.pid}/status`).catch(
      () => "",
    );
    peakKb = Math.max(peakKb, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0));
  }, 4);
  await child.status;
  clearInterval(poll);
  return peakKb / 1024;
}
