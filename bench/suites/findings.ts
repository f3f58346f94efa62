// What findings cost to print, accept and fix, at two sizes.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { camp, item } from "../../src/rules/examples.ts";
import { digits } from "../../src/diagnostics/wording.ts";
import {
  type BenchContext,
  fobake,
  type Row,
  timeProcess,
} from "../measure.ts";

const EXAMPLE = fileURLToPath(
  new URL("../../examples/outpost", import.meta.url),
);

const JOBS: Record<string, string[]> = {
  "as text": ["--no-baseline"],
  "as JSON": ["--no-baseline", "--format", "json"],
  "as SARIF": ["--no-baseline", "--format", "sarif"],
  "into a baseline": ["--update-baseline"],
  "against a baseline": [],
  "fixed": ["--no-baseline", "--fix"],
};

export default function* ({ scratch, runs }: BenchContext): Iterable<Row> {
  cpSync(EXAMPLE, scratch, { recursive: true });
  for (const size of [5_000, 50_000]) {
    // Every placement after the first repeats its id, which can be fixed.
    const placements = Array.from(
      { length: size + 1 },
      (_, index) => item(1, "coin", "Hex = 1 1", `Count = ${index + 1}`),
    );
    const [[file, text]] = Object.entries(camp(placements.join("\n\n")));
    const map = join(scratch, file);
    const prepare = () => Deno.writeTextFileSync(map, text as string);
    for (const [job, flags] of Object.entries(JOBS)) {
      yield {
        name: `${digits(size)} findings ${job}`,
        ...timeProcess(runs, fobake("check", map, ...flags), { prepare }),
        work: [[size, "findings"]],
      };
    }
  }
}
