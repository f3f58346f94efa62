// Runs file jobs, on any thread.
import {
  OutputFolder,
  type OutputSettings,
  type Placed,
} from "../bake/output_folder.ts";
import { type Sighting, SourceReader } from "../bake/source_log.ts";
import {
  Findings,
  type Outcome,
  type Policy,
} from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import type { SourceFile } from "../project/disk.ts";
import { settings as settingsRule } from "../rules/project/settings.ts";
import { bakeSprite } from "../sprites/bake_sprite.ts";
import type { ImageFolder } from "../sprites/image_folder.ts";
import { indexSection } from "../sprites/sprite_index.ts";
import { type FileJob, imageFolderOf } from "./file_jobs.ts";

export interface PlannedJob extends FileJob {
  /** An error elsewhere touches the output, so the source is only checked. */
  isWithheld?: boolean;
}

/** Plain data, like all that crosses threads. */
export interface FileJobContext {
  policy: Policy;
  directionCount: number;
  /** Absent in a check. */
  output?: OutputSettings;
}

export interface PackContext {
  files: SourceFile[];
  /** One of its inputs is absent, or cannot be listed. */
  isPartial?: boolean;
}

/** In a check, only `outcome` is ever set. */
export interface FileResult {
  /** Absent if nothing was found. */
  outcome?: Outcome;
  /** Absent if the output was withheld. */
  placed?: Placed;
  /** A sprite's section of the pack's index. */
  section?: string;
  /** The files read. */
  sightings?: Sighting[];
  /** The other paths that it read or looked for. */
  others?: string[];
}

export class FileJobRunner {
  readonly #folder?: OutputFolder;
  #sightings: Sighting[] = [];
  #unchecked: string[] = [];
  #asked = new Set<string>();

  constructor(private readonly context: FileJobContext) {
    this.#folder = context.output && new OutputFolder(context.output);
  }

  /** What `run` needs of a pack. */
  open({ files, isPartial }: PackContext): ImageFolder {
    const { directionCount, output } = this.context;
    const byPath = new Map<string, SourceFile>();
    for (const file of files) byPath.set(file.path, file);
    const plain = imageFolderOf(byPath, directionCount);
    if (isPartial) plain.passOver = (path) => this.#unchecked.push(path);
    const isCached = output !== undefined && output.mode !== "compare";
    return isCached ? this.#recording(plain, byPath) : plain;
  }

  run(
    images: ImageFolder,
    { kind, path, destination, isWithheld }: PlannedJob,
  ): FileResult {
    const findings = new Findings(this.context.policy);
    const result: FileResult = {};
    this.#sightings = [];
    this.#unchecked = [];
    this.#asked = new Set();
    const put = (bytes: Uint8Array) => {
      if (isWithheld) return;
      result.placed = this.#folder?.put([[destination, bytes]])[0];
    };

    if (kind === "sprite") {
      bakeSprite(images, path, findings, (container, sheet) => {
        put(container);
        if (result.placed) result.section = indexSection(path, sheet);
      });
    } else {
      try {
        put(images.read(path));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        findings.reportUnreadable(settingsRule.id, images.nameOf(path)!, error);
      }
    }

    for (const name of this.#unchecked) findings.passOver("resource", name);
    const { diagnostics, unlistedNotes, unchecked } = findings.outcome;
    if (diagnostics.length + unlistedNotes + unchecked.length > 0) {
      result.outcome = findings.outcome;
    }
    if (result.placed) {
      this.#asked.delete(path);
      result.sightings = this.#sightings;
      result.others = [...this.#asked];
    }
    return result;
  }

  /** Notes all that a job depends on, files that are not there included. */
  #recording(images: ImageFolder, files: Map<string, SourceFile>): ImageFolder {
    const reader = new SourceReader();
    return {
      ...images,
      nameOf: (path) => {
        this.#asked.add(path);
        return images.nameOf(path);
      },
      read: (path) => {
        const { bytes, sighting } = reader.read(path, files.get(path)!);
        this.#asked.add(path);
        this.#sightings.push(sighting);
        return bytes;
      },
    };
  }
}
