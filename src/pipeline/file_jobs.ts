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

export function fileJobsOf(pack: Pack, settings: Settings): FileJob[] {
  const images = pack.has("Image") ? IMAGE_EXTENSIONS : [];
  const copied = pack.has("RawCopy") ? settings.copiedExtensions : [];
  const jobs: FileJob[] = [];
  if (images.length + copied.length === 0) return jobs;
  for (const path of pack.files.keys()) {
    const extension = extensionOf(path);
    const kind = images.includes(extension)
      ? "sprite"
      : copied.includes(extension) && "copy";
    if (!kind) continue;
    const output = kind === "sprite" ? bakedPathOf(path) : path;
    jobs.push({
      kind,
      path,
      output,
      destination: `${pack.name}/${output}`,
    });
  }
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
