// Whole bakes and rebakes, from a fresh process, beside the engine and the floor.
import { join } from "node:path";
import { bake, type Progress } from "../../mod.ts";
import { openProjectAt } from "../../src/project/project.ts";
import { megabytesIn, timeFloor } from "../baked_tree.ts";
import { CONTENT_BAKERS, EngineBaker, FILE_BAKERS } from "../engine.ts";
import { MapEditor, settle } from "../map_editor.ts";
import {
  type BenchContext,
  fobake,
  peakMbOf,
  removeFolder,
  type Row,
  timeProcess,
} from "../measure.ts";

export default async function* (context: BenchContext): AsyncGenerator<Row> {
  const { project: root, scratch, runs, reference } = context;
  const project = await openProjectAt(root);
  const out = join(scratch, "out");
  const engineWith = (bakers?: string[]) =>
    reference
      ? new EngineBaker(reference, project, scratch, bakers)
      : undefined;
  const engine = engineWith();
  const packsWith = (bakers: string[]) =>
    project.packs.filter((pack) => bakers.some((baker) => pack.has(baker))).map(
      ({ name }) => name,
    );
  const command = (...args: string[]) =>
    fobake("bake", root, "--out", out, ...args);
  const prepare = () => removeFolder(out);
  const cold = async (
    name: string,
    target: string,
    packs: string[],
    args: string[],
    rival = engine,
  ): Promise<Row> => {
    const peakMb = await peakMbOf(command(...args), { prepare });
    const timing = timeProcess(runs, command(...args), { prepare });
    const rivals = rival ? [rival.timeFresh(runs, packs)] : [];
    return {
      name,
      target,
      ...timing,
      peakMb,
      rivals,
      work: [[megabytesIn(out), "MB"]],
    };
  };
  const only = (packs: string[]) => packs.flatMap((pack) => ["--pack", pack]);

  const stages = await timeStages(root, out);
  const content = packsWith(CONTENT_BAKERS),
    files = packsWith(FILE_BAKERS);
  const whole = await cold(
    "Whole bake into an empty folder",
    "6x the engine, under 400 MB",
    [...content, ...files],
    [],
  );
  whole.rivals!.push(timeFloor(context, out));
  yield whole;
  yield* stages.rows;

  const maps = await cold(
    "Prototypes and maps",
    "12x the engine",
    content,
    only(content),
  );
  maps.work!.push([stages.placements, "placements"]);
  yield maps;
  // With its other bakers, the engine would answer new sprites by redoing the maps.
  yield await cold(
    "Sprites and copies",
    "2x the engine",
    files,
    only(files),
    engineWith(FILE_BAKERS),
  );

  await bake(root, { out });
  await settle();
  yield {
    name: "Nothing changed",
    target: "3x the engine, under 250 ms",
    ...timeProcess(runs, command()),
    rivals: engine && [engine.time(runs)],
  };
  using editor = new MapEditor(project);
  yield {
    name: "One map edited",
    target: "15x the engine, under 350 ms",
    ...timeProcess(runs, command(), { prepare: () => editor.edit() }),
    rivals: engine && [engine.time(runs, () => editor.edit())],
  };
}

/** The main thread's stages in this process's first bake; workers overlap them. */
async function timeStages(root: string, out: string) {
  const starts = new Map<Progress["stage"], number>();
  const { summary } = await bake(root, {
    out,
    onProgress: ({ stage }) =>
      void (starts.has(stage) || starts.set(stage, performance.now())),
  });
  const ends = [...starts.values(), performance.now()].slice(1);
  const rows = [...starts].map(([stage, start], index): Row => (
    { name: `  of which ${stage}`, ms: [ends[index] - start] }
  ));
  return { rows, placements: summary.placements };
}
