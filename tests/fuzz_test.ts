// That the fuzzer works. The long runs are `deno task fuzz`.
import assert from "node:assert/strict";
import { malformed } from "../src/diagnostics/input_error.ts";
import { Campaign, judge } from "../tools/fuzz/campaign.ts";
import { fuzz } from "../tools/fuzz/supervisor.ts";
import type { Target } from "../tools/fuzz/target.ts";
import { TARGETS } from "../tools/fuzz/targets.ts";
import { bytesOf, folderWith } from "./support/projects.ts";

const SEED = { name: "a", bytes: bytesOf("a = 1\n") };

for (const [name, make] of Object.entries(TARGETS)) {
  Deno.test(`the fuzz target ${name} takes a few inputs`, async () => {
    using scratch = folderWith();
    const campaign = new Campaign(await make(scratch.root), 1);
    for (let left = 10; left > 0; left--) {
      // Other tests share this process, and so its processor time.
      assert.match(await campaign.try(campaign.next()) ?? "", /^$|^Slow/);
    }
  });
}

Deno.test("a refusal is no fault, and any other exception is", async () => {
  const faultOf = async (error: Error) => {
    const target = { seeds: [], run: () => Promise.reject(error) };
    return (await judge(target, SEED)).fault;
  };
  assert.equal(await faultOf(malformed("Cut short")), undefined);
  assert.match((await faultOf(new RangeError("Oops")))!, /^RangeError: Oops/);
});

Deno.test("the fuzzer's inputs follow from its seed", () => {
  const target: Target = { seeds: [SEED], isText: true, run: () => [] };
  const inputsOf = (seed: number) => {
    const campaign = new Campaign(target, seed);
    return Array.from({ length: 20 }, () => campaign.next());
  };
  assert.deepEqual(inputsOf(1), inputsOf(1));
  assert.notDeepEqual(inputsOf(1), inputsOf(2));
});

Deno.test("a target runs in a process of its own", async () => {
  using out = folderWith();
  const tally = await fuzz("rix", { minutes: 0.001, seed: 1, out: out.root });
  assert.ok(tally.inputs > 0 && tally.processorMinutes > 0);
  assert.equal(tally.faults, 0);
});
