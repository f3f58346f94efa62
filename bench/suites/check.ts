// `check`, from a fresh process.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openProjectAt } from "../../src/project/project.ts";
import { MapEditor } from "../map_editor.ts";
import {
  type BenchContext,
  denoRun,
  fobake,
  type Row,
  timeProcess,
} from "../measure.ts";

const EXAMPLE = fileURLToPath(
  new URL("../../examples/outpost", import.meta.url),
);

export default async function* (
  { project: root, scratch, runs }: BenchContext,
): AsyncGenerator<Row> {
  const project = await openProjectAt(root);
  const check = (...paths: string[]) =>
    timeProcess(runs, fobake("check", ...paths), { codes: [0, 1] });
  const empty = join(scratch, "empty.js");
  Deno.writeTextFileSync(empty, "");
  yield {
    name: "check on the example",
    target: "within 60 ms of an empty program",
    ...check(EXAMPLE),
    rivals: [{
      name: "an empty Deno program",
      ...timeProcess(runs, denoRun(empty)),
    }],
  };
  yield {
    name: "check on the largest map",
    target: "under 350 ms",
    ...check(new MapEditor(project).location),
  };
  const folders = project.packs.filter((pack) => pack.hasContent)
    .flatMap(({ settings }) => settings.inputs).map(({ path }) =>
      join(root, path)
    );
  yield {
    name: "check on all maps and prototypes",
    target: "under 830 ms",
    ...check(...new Set(folders)),
  };
  yield { name: "check on the whole project", ...check(root) };
}
