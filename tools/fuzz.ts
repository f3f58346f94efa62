// A seeded mutation fuzzer for every parser. `deno task fuzz --help` says more.
import { basename } from "node:path";
import { Argument, Command, InvalidArgumentError } from "npm:commander@15.1.0";
import { folderWith } from "../tests/support/projects.ts";
import { judge } from "./fuzz/campaign.ts";
import { inputOf } from "./fuzz/job.ts";
import { fuzz, type Plan, type Tally } from "./fuzz/supervisor.ts";
import { TARGETS } from "./fuzz/targets.ts";

const NAMES = Object.keys(TARGETS);

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number above 0.");
}

async function fuzzAll(targets: string[], plan: Plan, jobs: number) {
  const queue = targets.values(), tallies: Tally[] = [];
  await Promise.all(Array.from({ length: Math.ceil(jobs) }, async () => {
    for (const target of queue) tallies.push(await fuzz(target, plan));
  }));
  const round = (minutes: number) => Number(minutes.toFixed(2));
  console.table(Object.fromEntries(targets.map((name) => {
    const tally = tallies.find(({ target }) => target === name)!;
    return [name, {
      minutes: round(tally.minutes),
      "processor minutes": round(tally.processorMinutes),
      inputs: tally.inputs,
      faults: tally.faults,
    }];
  })));
  return tallies.every(({ faults }) => faults === 0);
}

async function replay(files: string[]) {
  let isClean = true;
  for (const file of files) {
    using scratch = folderWith();
    const target = await TARGETS[basename(file).split(".")[0]](scratch.root);
    const { fault } = await judge(target, inputOf(Deno.readFileSync(file)));
    console.log(`${file}: ${fault ?? "no fault"}`);
    isClean &&= fault === undefined;
  }
  return isClean;
}

await new Command("deno task fuzz")
  .description(
    "Feed each parser with mutated cases. A fault is an exception other than InputError and RunError, a crash, a hang, or over a second of processor time for one input.",
  )
  .addArgument(new Argument("[targets...]", "all by default").choices(NAMES))
  .option("--minutes <n>", "processor time for each target", positive, 10)
  .option("--seed <n>", "the same seed gives the same inputs", positive, 1)
  .option(
    "--jobs <n>",
    "targets at a time",
    positive,
    navigator.hardwareConcurrency,
  )
  .option("--out <dir>", "where faults' inputs are saved", "dist/fuzz")
  .option("--replay <files...>", "try saved inputs again")
  .action(async (targets: string[], options) => {
    const isClean = options.replay
      ? await replay(options.replay)
      : await fuzzAll(targets.length ? targets : NAMES, options, options.jobs);
    Deno.exitCode = isClean ? 0 : 1;
  })
  .parseAsync();
