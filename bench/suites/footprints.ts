// Every footprint of a game: from its files, and the expansion alone.
import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import { join } from "node:path";
import {
  forEachFootprintOf,
  type Grid,
  gridOf,
} from "../../src/maps/footprint.ts";
import type { PlacementTable } from "../../src/maps/placement_table.ts";
import { visitMaps } from "../../src/runtime/open_maps.ts";
import { npmSpecifiers, ROOT } from "../../tools/bundle.ts";
import { countPlainly } from "../footprints/plain_loop.ts";
import {
  denoRun,
  type Row,
  type Suite,
  timeProcess,
  timeWarm,
} from "../measure.ts";

export default (async function* ({ project, scratch, runs }) {
  // Bundled, as the published library is.
  const script = join(scratch, "count.js");
  await esbuild.build({
    entryPoints: [join(ROOT, "bench/footprints/count.ts")],
    outfile: script,
    bundle: true,
    format: "esm",
    platform: "node",
    plugins: [npmSpecifiers],
  });
  await esbuild.stop();
  const fresh = timeProcess(runs, denoRun(script, project));

  const maps: [PlacementTable, Grid][] = [];
  await visitMaps(project, (map, { game }) => {
    maps.push([map.table, gridOf(map, game)]);
  }, { check: false });
  const sum = (count: typeof countPlainly) =>
    maps.reduce((total, map) => total + count(...map), 0);
  const cells = sum(countInCore);
  assert.equal(cells, sum(countPlainly));
  const work: Row["work"] = [[cells / 1e6, "M cells"]];

  yield {
    name: "whole game, from a fresh process",
    ...fresh,
    work,
    target: "under 700 ms",
  };
  yield {
    name: "the expansion alone",
    ...await timeWarm(runs, () => sum(countInCore)),
    rivals: [{
      name: "a plain loop",
      ...await timeWarm(runs, () => sum(countPlainly)),
    }],
    work,
    target: "3x the plain loop",
  };
}) satisfies Suite;

function countInCore(table: PlacementTable, grid: Grid): number {
  let total = 0;
  forEachFootprintOf(table, grid, (_, __, start, end) => total += end - start);
  return total;
}
