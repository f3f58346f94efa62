// What a bake wrote, and how long writing alone takes.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listFolder } from "../src/project/disk.ts";
import {
  type BenchContext,
  denoRun,
  removeFolder,
  timeProcess,
} from "./measure.ts";

const FLOOR = fileURLToPath(new URL("floor.ts", import.meta.url));

function sizesIn(out: string): [path: string, size: number][] {
  return listFolder(out, out).map((
    { path, location },
  ) => [path, Deno.statSync(location).size]);
}

export function megabytesIn(out: string): number {
  return sizesIn(out).reduce((sum, [, size]) => sum + size, 0) / 1e6;
}

/** Deletes `baked`, to leave the floor the same room on the disk. */
export function timeFloor({ scratch, runs }: BenchContext, baked: string) {
  const list = join(scratch, "sizes.json"), out = join(scratch, "floor");
  Deno.writeTextFileSync(list, JSON.stringify(sizesIn(baked)));
  removeFolder(baked);
  const timing = timeProcess(runs, denoRun(FLOOR, list, out), {
    prepare: () => removeFolder(out),
  });
  removeFolder(out);
  return { name: "the floor", ...timing };
}
