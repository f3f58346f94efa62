// The one pipeline of `check` and `bake`, which differ only in the last step.
import { OutputFolder } from "../bake/output_folder.ts";
import { Findings } from "../diagnostics/findings.ts";
import type { Project } from "../project/project.ts";
import { runContent } from "./content_stage.ts";
import { FileStage } from "./file_stage.ts";
import { checkPacks, leftToEngine } from "./pack_stage.ts";
import { type Report, ReportBuilder } from "./report.ts";
import type { Progress, Run, Selection } from "./run.ts";

export interface RunOptions {
  /** Called as the run goes on, often. */
  onProgress?: (progress: Progress) => void;
}

/** Checks the selection and, given `out`, writes what no error touches. */
export async function runProject(
  project: Project,
  selection: Selection,
  { out, onProgress = () => {} }: RunOptions & { out?: string },
): Promise<Report> {
  const report = new ReportBuilder();
  const findings = new Findings(project.policy);
  const run: Run = { project, selection, report, findings, onProgress };
  onProgress({ stage: "listing", done: 0, total: 1 });
  const writable = checkPacks(run);
  if (out !== undefined) {
    const folder = new OutputFolder(out);
    run.bake = { folder, writable, written: 0, withheld: 0 };
  }

  // Workers take the sprites while this thread has the prototypes and maps.
  const files = new FileStage(run);
  try {
    runContent(run);
    await files.finish();
  } finally {
    files.close();
  }

  report.add(findings.outcome);
  return report.build(
    run.bake && {
      out: run.bake.folder.root,
      written: run.bake.written,
      withheld: run.bake.withheld,
      leftToEngine: leftToEngine(selection.packs),
    },
  );
}
