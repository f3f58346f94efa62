// The work that takes one file of a pack to one output: sprites and plain copies.
import type { Outcome } from "../diagnostics/findings.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import { ABSENT_INPUT, type Pack } from "../project/pack.ts";
import type { Settings } from "../project/settings.ts";
import type { ImageFolder } from "../sprites/image_folder.ts";
import { bakedPathOf, IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf } from "../syntax/paths.ts";
import type { NotChecked } from "./report.ts";

export interface FileJob {
  kind: "sprite" | "copy";
  /** The source's resource path. */
  path: string;
  /** Inside the pack's output folder. */
  output: string;
  /** The same, inside the output folder. */
  destination: string;
}

/** A bake needs them both for its plan and for the names of resources. */
const knownJobs = new WeakMap<Pack, readonly FileJob[]>();

export function fileJobsOf(pack: Pack, settings: Settings): readonly FileJob[] {
  if (!knownJobs.has(pack)) knownJobs.set(pack, listJobs(pack, settings));
  return knownJobs.get(pack)!;
}

function listJobs(pack: Pack, settings: Settings): FileJob[] {
  const kinds = new Map<string, FileJob["kind"]>();
  if (pack.has("RawCopy")) {
    for (const ending of settings.copiedExtensions) kinds.set(ending, "copy");
  }
  if (pack.has("Image")) {
    for (const ending of IMAGE_EXTENSIONS) kinds.set(ending, "sprite");
  }
  const jobs: FileJob[] = [], folder = `${pack.name}/`;
  if (kinds.size === 0) return jobs;
  pack.files.forEach(({ path }) => {
    const kind = kinds.get(extensionOf(path));
    if (kind === undefined) return;
    const output = kind === "sprite" ? bakedPathOf(path) : path;
    jobs.push({ kind, path, output, destination: folder + output });
  });
  return jobs;
}

/** What the jobs with these outcomes had to leave open. */
export function describeImageGaps(outcomes: Outcome[]): NotChecked[] {
  const { size } = new Set(outcomes.flatMap(({ unchecked }) => unchecked));
  return size === 0 ? [] : [{
    what: "FOFRM references",
    count: size,
    reason: ABSENT_INPUT,
  }];
}

/** A pack's files as images see them. */
export function imageFolderOf(
  files: Map<string, SourceFile>,
  directionCount: number,
): ImageFolder {
  let parser: ConfigParser | undefined;
  return {
    directionCount,
    parser: () => parser ??= new ConfigParser(),
    suggester: new Suggester(() => files.keys()),
    nameOf: (path) => files.get(path)?.name,
    read: (path) => readSource(files.get(path)!),
  };
}
