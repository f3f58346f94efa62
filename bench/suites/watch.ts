// From saving a map to its new files being in place.
import { join } from "node:path";
import { openProjectAt } from "../../src/project/project.ts";
import { watch } from "../../src/watch/watch.ts";
import { MapEditor, settle } from "../map_editor.ts";
import type { BenchContext, Row } from "../measure.ts";

export default async function* (
  { project, scratch, runs }: BenchContext,
): AsyncGenerator<Row> {
  using editor = new MapEditor(await openProjectAt(project));
  const updates = watch(project, { out: join(scratch, "out") });
  await updates.next();
  const ms = [];
  while (ms.length < runs) {
    const update = updates.next();
    await settle();
    const start = performance.now();
    editor.edit();
    await update;
    ms.push(performance.now() - start);
  }
  await updates.return(undefined);
  yield { name: "One map edited, with --watch", target: "under 50 ms", ms };
}
