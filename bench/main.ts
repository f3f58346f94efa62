// deno task bench [PROJECT] [options]
import { Command } from "npm:commander@15.1.0";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { settle } from "./map_editor.ts";
import type { Row, Suite } from "./measure.ts";
import { formatRow } from "./table.ts";

const SUITES = new URL("suites/", import.meta.url);
const EXAMPLE = fileURLToPath(new URL("../examples/outpost", import.meta.url));
const names = Array.from(
  Deno.readDirSync(SUITES),
  ({ name }) => name.slice(0, -3),
)
  .sort();

const command = new Command("deno task bench")
  .argument("[project]", "the game to measure on (default: the example)")
  .option("--reference <path>", "the engine's baker, to measure beside fobake")
  .option("--only <suites...>", `some of ${names.join(", ")}`)
  .option("--runs <count>", "timed runs of each row", Number, 5)
  .option("--save <file>", "write the rows as JSON")
  .option("--compare <file>", "show the change since rows saved earlier")
  .parse(Deno.args, { from: "user" });
const { reference, only = names, runs, save, compare } = command.opts();
const earlier: Row[] = compare
  ? JSON.parse(Deno.readTextFileSync(compare))
  : [];

const root = Deno.makeTempDirSync({ prefix: "fobake-bench-" });
const rows: Row[] = [];
try {
  const project = join(root, "project");
  cpSync(command.args[0] ?? EXAMPLE, project, { recursive: true });
  await settle();
  for (const name of only) {
    if (!names.includes(name)) command.error(`No suite "${name}"`);
    const suite: Suite =
      (await import(new URL(`${name}.ts`, SUITES).href)).default;
    const scratch = Deno.makeTempDirSync({ dir: root });
    console.log(`\n${name}`);
    const context = {
      project,
      scratch,
      runs,
      reference: reference && resolve(reference),
    };
    for await (const row of suite(context)) {
      rows.push(row);
      console.log(formatRow(row, earlier.find((old) => old.name === row.name)));
    }
    Deno.removeSync(scratch, { recursive: true });
  }
} finally {
  Deno.removeSync(root, { recursive: true });
}
if (save) {
  Deno.writeTextFileSync(save, `${JSON.stringify(rows, undefined, 2)}\n`);
}
