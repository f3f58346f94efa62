// The work that takes one file of a pack to one output: sprites and plain copies.
import {
  Findings,
  type Outcome,
  type Policy,
} from "../diagnostics/findings.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Settings } from "../project/settings.ts";
import type { ImageFolder } from "../sprites/image_folder.ts";
import { bakedPathOf, IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf } from "../syntax/paths.ts";

export interface FileJob {
  kind: "sprite" | "copy";
  pack: string;
  /** The source's resource path. */
  path: string;
  /** Inside the pack's output folder. */
  output: string;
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
