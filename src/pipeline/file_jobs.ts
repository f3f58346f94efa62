// The work that takes one file of a pack to one output: sprites and plain copies.
import type { OutputFolder } from "../bake/output_folder.ts";
import {
  Findings,
  type Outcome,
  type Policy,
} from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Settings } from "../project/settings.ts";
import { settings as settingsRule } from "../rules/project/settings.ts";
import { bakeSprite } from "../sprites/bake_sprite.ts";
import type { ImageFolder } from "../sprites/image_folder.ts";
import { bakedPathOf, IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { indexSection } from "../sprites/sprite_index.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf } from "../syntax/paths.ts";

export interface FileJob {
  kind: "sprite" | "copy";
  pack: string;
  /** The source's resource path. */
  path: string;
  /** Inside the pack's output folder. */
  output: string;
  /** An error elsewhere touches the output, so the source is only checked. */
  isWithheld?: boolean;
}

export interface FileResult {
  /** Whether the source has right bytes. */
  isSound: boolean;
  /** Absent if nothing was found. */
  outcome?: Outcome;
  /** A baked sprite's section of the pack's index. */
  section?: string;
}

/** All that a thread needs to run jobs. Plain data. */
export interface FileJobContext {
  policy: Policy;
  directionCount: number;
  /** The files of each pack that has jobs. */
  packs: [name: string, files: SourceFile[]][];
}

export function fileJobsOf(pack: Pack, settings: Settings): FileJob[] {
  const images = pack.has("Image") ? IMAGE_EXTENSIONS : [];
  const copied = pack.has("RawCopy") ? settings.copiedExtensions : [];
  const jobs: FileJob[] = [];
  if (images.length + copied.length === 0) return jobs;
  for (const path of pack.files.keys()) {
    const extension = extensionOf(path);
    if (images.includes(extension)) {
      const output = bakedPathOf(path);
      jobs.push({ kind: "sprite", pack: pack.name, path, output });
    } else if (copied.includes(extension)) {
      jobs.push({ kind: "copy", pack: pack.name, path, output: path });
    }
  }
  return jobs;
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

/** A function that runs a job, and writes its output if there is a `folder`. */
export function fileJobRunner(
  { policy, directionCount, packs }: FileJobContext,
  folder?: OutputFolder,
): (job: FileJob) => FileResult {
  const sources = new Map(packs.map(([name, files]) => {
    const byPath = new Map(files.map((file) => [file.path, file]));
    return [name, imageFolderOf(byPath, directionCount)];
  }));

  return ({ kind, pack, path, output, isWithheld }) => {
    const source = sources.get(pack)!;
    const findings = new Findings(policy);
    const result: FileResult = { isSound: false };
    const write = (bytes: Uint8Array) => {
      if (!isWithheld) folder?.write([[`${pack}/${output}`, bytes]]);
      result.isSound = true;
    };
    if (kind === "sprite") {
      bakeSprite(source, path, findings, (container, sheet) => {
        write(container);
        if (folder) result.section = indexSection(path, sheet);
      });
    } else {
      try {
        write(source.read(path));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        findings.reportUnreadable(settingsRule.id, source.nameOf(path)!, error);
      }
    }
    const { diagnostics, unlistedNotes } = findings.outcome;
    if (diagnostics.length + unlistedNotes > 0) {
      result.outcome = findings.outcome;
    }
    return result;
  };
}
