import type { OutputFolder } from "../bake/output_folder.ts";
import type { Findings } from "../diagnostics/findings.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import type { ReportBuilder } from "./report.ts";

/** How far a run has come. Stages come in this order, and any may be left out. */
export interface Progress {
  stage:
    | "listing"
    | "loading"
    | "prototypes"
    | "maps"
    | "sprites"
    | "finishing";
  done: number;
  total: number;
}

/** What a run covers. */
export interface Selection {
  packs: Pack[];
  /** Whether a file, as diagnostics name it, is checked; absent for all. */
  includes?: (file: string) => boolean;
  /** Prototypes and maps to check that no pack has. */
  extraContent?: SourceFile[];
  /** Images to check that no pack has, and the files around them. */
  extraImages?: { paths: string[]; files: SourceFile[] };
}

/** What the stages of a check or a bake share. */
export interface Run {
  project: Project;
  selection: Selection;
  report: ReportBuilder;
  /** For findings about the project as a whole. */
  findings: Findings;
  onProgress(progress: Progress): void;
  /** Absent in a check. */
  bake?: {
    folder: OutputFolder;
    /** The packs of the selection that can be written at all. */
    writable: Set<string>;
    written: number;
    withheld: number;
  };
}
