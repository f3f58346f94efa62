// The project beside one with ten times its prototypes, maps and sprites.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentSourcesOf } from "../../src/loading/load_game.ts";
import { readSource } from "../../src/project/disk.ts";
import { openProjectAt, type Project } from "../../src/project/project.ts";
import { stemOf } from "../../src/syntax/paths.ts";
import { timeFloor } from "../baked_tree.ts";
import {
  type BenchContext,
  fobake,
  peakMbOf,
  removeFolder,
  type Row,
  timeProcess,
  type Timing,
} from "../measure.ts";

const TIMES = 10;
const MORE = "bench-copies";

export default async function* (
  context: BenchContext,
): AsyncGenerator<Row> {
  const { project: root, scratch, runs } = context;
  // Each run writes ten bakes' worth.
  const fewer = Math.min(runs, 3);
  const project = await openProjectAt(root);
  const out = join(scratch, "out"), prepare = () => removeFolder(out);
  const command = fobake("bake", root, "--out", out);
  const once = timeProcess(runs, command, { prepare });
  const floor = timeFloor(context, out);

  const inARow = timeInARow(fewer, command, out);

  const mainFile = join(root, project.file!),
    settings = Deno.readTextFileSync(mainFile);
  try {
    Deno.writeTextFileSync(mainFile, settings + multiply(project, settings));
    yield {
      name: "Whole bake of ten times the project",
      target: "at most 12x as long, under 1500 MB",
      peakMb: await peakMbOf(command, { prepare }),
      // That run has filled the caches.
      ...timeProcess(fewer, command, { prepare, warmsUp: false }),
      rivals: [
        { name: "the project, as one of ten bakes kept", ...inARow },
        { name: "the project, over its deleted bake", ...once },
        timeFloor({ ...context, runs: fewer }, out),
        { ...floor, name: "the floor of the project as it is" },
      ],
    };
  } finally {
    Deno.writeTextFileSync(mainFile, settings);
    removeFolder(join(root, MORE));
  }
}

/**
 * The mean time of a bake among ten whose outputs all stay. Like the tenfold one,
 * those need fresh memory and make the system write back; a lone bake reuses the
 * pages of the one just deleted, and ends before any reaches the disk.
 */
function timeInARow(runs: number, command: string[], out: string): Timing {
  const kept = `${out}-kept`, ms = [];
  while (ms.length < runs) {
    let bakes = 0;
    Deno.mkdirSync(kept);
    const prepare = () => {
      if (existsSync(out)) Deno.renameSync(out, join(kept, `${bakes++}`));
    };
    const each = timeProcess(TIMES, command, { prepare, warmsUp: false }).ms;
    ms.push(each.reduce((sum, time) => sum + time) / TIMES);
    for (const folder of [out, kept]) removeFolder(folder);
  }
  return { ms };
}

/** Writes renamed copies of the prototypes and maps, and gives the packs to add. */
function multiply(project: Project, settings: string): string {
  const sources = contentSourcesOf(project).map(({ file }) => ({
    file,
    original: new TextDecoder().decode(readSource(file)),
  }));
  // Any other id is a former one, which only the original has a rule for.
  const declared = new Set(sources.flatMap(({ file, original }) => [
    stemOf(file.name),
    ...Array.from(original.matchAll(/^\$Name\s*=\s*(\S+)/gm), ([, id]) => id),
  ]));
  const filePacks = settings.split(/^(?=\[)/m).filter((section) =>
    /^Bakers.*\b(Image|RawCopy)\b/m.test(section)
  );
  let added = "";
  for (let copy = 1; copy < TIMES; copy++) {
    const prefix = `copy${copy}_`, folder = `${MORE}/${copy}`;
    for (const { file, original } of sources) {
      const text = original.replace(
        /^(\$(?:Name|Parent|Proto)\s*=)(.*)/gm,
        (_, key, names: string) =>
          key +
          names.replace(/\S+/g, (id) => declared.has(id) ? prefix + id : id),
      ).replace(/^\[(\w+\/)/gm, `[${prefix}$1`);
      const split = file.name.lastIndexOf("/") + 1;
      const location = join(
        project.root,
        folder,
        file.name.slice(0, split) + prefix + file.name.slice(split),
      );
      Deno.mkdirSync(dirname(location), { recursive: true });
      Deno.writeTextFileSync(location, text);
    }
    added +=
      `\n[ResourcePack]\nName = Content${copy}\nInputDirs = ${folder}\nBakers = Proto Map\n`;
    added += filePacks.map((section) =>
      `\n${section.replace(/^(Name\s*=\s*\S+)/m, `$1${copy}`)}`
    ).join("");
  }
  return added;
}
