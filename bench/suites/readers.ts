// Reading a baked tree back: the readers alone, `verify` and `inspect`.
import { join } from "node:path";
import { bake } from "../../mod.ts";
import { readBakedMap } from "../../src/baked/map.ts";
import { readBakedName } from "../../src/baked/names.ts";
import { readPrototypePack } from "../../src/baked/prototype_pack.ts";
import { looksBaked, readSprite } from "../../src/baked/sprite.ts";
import { listFolder } from "../../src/project/disk.ts";
import { IMAGE_EXTENSIONS } from "../../src/sprites/importers.ts";
import { extensionOf } from "../../src/syntax/paths.ts";
import {
  type BenchContext,
  fobake,
  type Row,
  timeProcess,
  timeWarm,
} from "../measure.ts";

/** Of the files of one kind, no more than this are held in memory. */
const MOST_BYTES = 200e6;

const READERS: Record<string, (bytes: Uint8Array) => unknown> = {
  "server map": (bytes) => readBakedMap(bytes, "server"),
  "prototype pack": readPrototypePack,
  "sprite": (bytes) => readSprite(bytes),
};

function kindOf(location: string): string | undefined {
  const name = readBakedName(location);
  if (name?.kind === "map") return `${name.side} map`;
  if (name) return "prototype pack";
  const isImage = IMAGE_EXTENSIONS.includes(extensionOf(location));
  return isImage && looksBaked(Deno.readFileSync(location))
    ? "sprite"
    : undefined;
}

export default async function* (context: BenchContext): AsyncIterable<Row> {
  const { project, scratch, runs } = context;
  const out = join(scratch, "baked");
  await bake(project, { out });
  const files = listFolder(out, out).map(({ location }) => ({
    location,
    size: Deno.statSync(location).size,
    kind: kindOf(location),
  }));
  const sizeOf = (some: typeof files) =>
    some.reduce((sum, { size }) => sum + size, 0);

  yield {
    name: "verify the whole bake",
    ...timeProcess(runs, fobake("verify", project, "--out", out)),
    work: [[sizeOf(files) / 1e6, "MB"], [files.length, "files"]],
  };

  for (const [kind, read] of Object.entries(READERS)) {
    const all = files.filter((file) => file.kind === kind);
    if (all.length === 0) continue;
    let total = 0;
    const held = all.filter(({ size }) => (total += size) <= MOST_BYTES);
    const contents = held.map(({ location }) => Deno.readFileSync(location));
    yield {
      name: `read ${kind}s from memory`,
      ...await timeWarm(runs, () => contents.forEach((bytes) => read(bytes))),
      work: [[held.length, "files"]],
    };

    all.sort((a, b) => a.size - b.size);
    const ends = { smallest: all[0], largest: all.at(-1)! };
    for (const [which, { location }] of Object.entries(ends)) {
      yield {
        name: `inspect the ${which} ${kind}`,
        ...timeProcess(runs, fobake("inspect", location, "--project", project)),
      };
    }
  }
}
