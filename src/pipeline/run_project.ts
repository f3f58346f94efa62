// The one pipeline of `check` and `bake`, which differ only in the last step.
import { type Destination, tallyOf } from "../bake/destination.ts";
import { StampSurvey } from "../bake/stamp_survey.ts";
import { Findings } from "../diagnostics/findings.ts";
import { contentFilesIn } from "../incremental/content_cache.ts";
import { sealedFilesIn } from "../incremental/pack_seal.ts";
import { checkScripts } from "../loading/load_schema.ts";
import type { Project } from "../project/project.ts";
import { VERSION } from "../version.ts";
import { type LoadedContent, runContent } from "./content_stage.ts";
import { fitToEngine } from "./engine_stage.ts";
import { describeImageGaps } from "./file_jobs.ts";
import { FileStage } from "./file_stage.ts";
import type { FilesResult } from "./pack_files.ts";
import { checkPacks, isBakedHere, leftToEngine } from "./pack_stage.ts";
import { type BakeSummary, type Report, ReportBuilder } from "./report.ts";
import type { Baking, Progress, Run, Selection } from "./run.ts";

export interface RunOptions {
  /** Called as the run goes on, often. */
  onProgress?: (progress: Progress) => void;
}

/** What a run leaves for the next run of the same `Project`. */
export interface Memory {
  files?: FilesResult;
  content?: LoadedContent;
}

/** Makes a run a bake. */
export interface BakeTarget extends Pick<Baking, "trustsCache" | "suspects"> {
  /** With its run begun. */
  out: Destination;
  /** Is filled; with `suspects`, which must be prototypes or maps, it is used too. */
  memory?: Memory;
}

/** Checks the selection and, given a `target`, writes what no error touches. */
export async function runProject(
  project: Project,
  selection: Selection,
  { target, onProgress = () => {} }: RunOptions & { target?: BakeTarget },
): Promise<Report> {
  const report = new ReportBuilder();
  const findings = new Findings(project.policy);
  const run: Run = { project, selection, report, findings, onProgress };
  onProgress({ stage: "listing", done: 0, total: 1 });
  const memory = target?.memory;
  const kept = target?.suspects && memory || {};
  const survey = target && startSurvey(target, selection);
  let stage, files;
  try {
    const writable = checkPacks(run, target?.out);
    run.selection = fitToEngine(run);
    run.bake = target && { ...bakingOf(run, target, writable), survey };
    // Only the names of the packs baked here have been checked.
    const own = selection.packs.filter(isBakedHere).map(({ name }) => name);
    target?.out.expect(own.filter((name) => writable.has(name)));
    // Workers take the sprites while this thread has the prototypes and maps.
    stage = kept.files ? undefined : new FileStage(run);
    stage?.start();
    runContentAndScripts(run, kept.content, memory);
    files = stage ? await stage.finish() : kept.files!;
  } finally {
    survey?.close();
    stage?.close();
  }
  onProgress({ stage: "finishing", done: 0, total: 1 });
  target?.out.folder.publish();
  const { written, same } = files.outputs;
  if (memory) {
    memory.files = {
      ...files,
      outputs: { ...files.outputs, written: 0, same: written + same },
    };
  }

  for (const outcome of files.outcomes) report.add(outcome);
  report.notChecked.push(...describeImageGaps(files.outcomes));
  report.counts.sprites = files.sprites;
  report.add(findings.outcome);
  return report.build(target && summarize(target.out, selection, files));
}

/** It needs no input listed, and so has a head start. */
function startSurvey(
  { out, trustsCache, suspects }: BakeTarget,
  { packs }: Selection,
): StampSurvey | undefined {
  if (!trustsCache || suspects || out.mode !== "update") return undefined;
  return new StampSurvey([
    ...packs.some((pack) => pack.hasContent) ? contentFilesIn(out) : [],
    ...packs.flatMap((pack) => sealedFilesIn(out, pack)),
  ]);
}

/** Unless `memory` keeps it, the game is garbage before the sprites need the room. */
function runContentAndScripts(
  run: Run,
  kept?: LoadedContent,
  memory?: Memory,
): void {
  const content = runContent(run, kept);
  if (memory) memory.content = content;
  if (!run.bake && !content) checkScripts(run);
}

function bakingOf(
  { project, selection }: Run,
  { out, trustsCache, suspects }: BakeTarget,
  writable: Set<string>,
): Baking {
  const { packs, policy, directionCount, settingsFaults } = project;
  const declared = new Set(packs.map(({ name }) => name));
  const isWhole = settingsFaults.length === 0 &&
    selection.packs.length === packs.length;
  return {
    out,
    writable,
    maySweep: (pack) => writable.has(pack) || (isWhole && !declared.has(pack)),
    trustsCache,
    cacheKey: JSON.stringify([VERSION, policy, directionCount]),
    suspects,
  };
}

function summarize(
  { root, entries, removed }: Destination,
  { packs }: Selection,
  { outputs: files }: FilesResult,
): BakeSummary {
  const content = tallyOf(
    entries.filter(({ kind }) => kind === "map" || kind === "prototypes"),
  );
  return {
    out: root,
    written: files.written + content.written,
    unchanged: files.same + content.same,
    removed: removed.length,
    withheld: files.withheld + content.withheld,
    leftToEngine: leftToEngine(packs),
  };
}
