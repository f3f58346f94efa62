import {
  compareDiagnostics,
  type Diagnostic,
} from "../diagnostics/diagnostic.ts";
import type { Outcome } from "../diagnostics/findings.ts";

/** How much was checked. */
export interface Counts {
  maps: number;
  placements: number;
  prototypes: number;
  sprites: number;
  objectIds: number;
}

/** Something that a run could not check. */
export interface NotChecked {
  what: string;
  reason: string;
  /** Of distinct names, where names are what went unchecked. */
  count?: number;
  /** The ids of rules that did not run, or ran only in part. */
  rules?: string[];
}

/** What a bake did with its outputs. */
export interface BakeSummary {
  /** The output folder. */
  out: string;
  written: number;
  /** Outputs that were right already. */
  unchanged: number;
  /** Outputs of earlier bakes that no longer have a source. */
  removed: number;
  /** Outputs that an error touches. They keep their last good version. */
  withheld: number;
  /** The bakers, by pack, that only the engine has. */
  leftToEngine: { pack: string; bakers: string[] }[];
}

export interface Summary extends Counts {
  errors: number;
  warnings: number;
  /** Counted whether they are listed or not. */
  notes: number;
  notChecked: NotChecked[];
  /** The profile used: a built-in one's name, or `checkout`. */
  engine?: string;
  bake?: BakeSummary;
}

/** The result of a run. */
export interface Report {
  /** By file, then place. */
  diagnostics: Diagnostic[];
  summary: Summary;
}

const COUNTED = [
  "maps",
  "placements",
  "prototypes",
  "sprites",
  "objectIds",
] as const;

/** Gathers the parts of a run into its report. */
export class ReportBuilder {
  readonly counts: Counts = {
    maps: 0,
    placements: 0,
    prototypes: 0,
    sprites: 0,
    objectIds: 0,
  };
  readonly notChecked: NotChecked[] = [];
  /** As `Outcome.unchecked`, each once. */
  readonly unchecked = new Set<string>();
  engine?: string;
  readonly #diagnostics: Diagnostic[] = [];
  #unlistedNotes = 0;

  add({ diagnostics, unlistedNotes, unchecked }: Outcome): void {
    for (const diagnostic of diagnostics) this.#diagnostics.push(diagnostic);
    for (const name of unchecked) this.unchecked.add(name);
    this.#unlistedNotes += unlistedNotes;
  }

  /** Adds the report of another project, or of another kind of content. */
  merge({ diagnostics, summary }: Report): void {
    const listed = diagnostics.filter(({ severity }) => severity === "note");
    const unlistedNotes = summary.notes - listed.length;
    this.add({ diagnostics, unlistedNotes, unchecked: [] });
    for (const key of COUNTED) this.counts[key] += summary[key];
    this.notChecked.push(...summary.notChecked);
    this.engine ??= summary.engine;
  }

  build(bake?: BakeSummary): Report {
    // A file that two packs share is checked for each, with the same findings.
    const diagnostics = this.#diagnostics.sort(compareDiagnostics).filter(
      (diagnostic, index, all) =>
        index === 0 || compareDiagnostics(diagnostic, all[index - 1]) !== 0,
    );
    const graded = (severity: string) =>
      diagnostics.filter((diagnostic) => diagnostic.severity === severity)
        .length;
    const { counts, notChecked, engine } = this;
    return {
      diagnostics,
      summary: {
        ...counts,
        errors: graded("error"),
        warnings: graded("warning"),
        notes: graded("note") + this.#unlistedNotes,
        notChecked,
        ...engine && { engine },
        ...bake && { bake },
      },
    };
  }
}
