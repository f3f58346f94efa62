import type { Report, Summary } from "./report.ts";

/** What a baseline did to a run. */
export interface BaselineSummary {
  /** From the current folder. */
  file: string;
  /** Findings that it holds, and that are left out of the report. */
  accepted: number;
  /** Findings that it holds for the files checked, and that no longer occur. */
  gone: number;
  /** Whether this run wrote it. */
  updated: boolean;
}

export interface ReviewSummary extends Summary {
  /** Present if fixes were asked for. */
  fixed?: { findings: number; files: number };
  baselines?: BaselineSummary[];
}

/** A report after fixes and baselines. */
export interface Review extends Report {
  summary: ReviewSummary;
}
