import type { Destination } from "../bake/destination.ts";
import type { StampSurvey } from "../bake/stamp_survey.ts";
import type { Findings } from "../diagnostics/findings.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import type { ReportBuilder } from "./report.ts";

/** How far a run has come. Stages come in this order, and any may be left out. */
export interface Progress {
  /** `waiting` is for another bake into the same folder to end. */
  stage:
    | "waiting"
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

/** The part of a run that a check does without. */
export interface Baking {
  out: Destination;
  /** The packs of the selection that can be written at all. */
  writable: Set<string>;
  /** Whether earlier outputs of this pack may go if they have no source. */
  maySweep(pack: string): boolean;
  trustsCache: boolean;
  /** What every cached result depends on. */
  cacheKey: string;
  /** If given, the only files that may have changed since the last run. */
  suspects?: Set<string>;
  /** Of the files that the cache names. Absent where it is not trusted, or there are suspects. */
  survey?: StampSurvey;
}

/** What the stages of a check or a bake share. */
export interface Run {
  project: Project;
  selection: Selection;
  report: ReportBuilder;
  /** For findings about the project as a whole. */
  findings: Findings;
  onProgress(progress: Progress): void;
  bake?: Baking;
}
