// The check of SkookumScript's files. It is loaded only if there are any.
import { Findings } from "../diagnostics/findings.ts";
import { ObjectIdChecker } from "../object_ids/checker.ts";
import { isUndecided } from "../object_ids/refusal.ts";
import type { Sources } from "../object_ids/sources.ts";
import { readWorkspace, type Workspace } from "../object_ids/workspace.ts";
import type { Project } from "../project/project.ts";
import { OBJECT_ID_RULES } from "../rules/object_id_rules.ts";
import type { NotChecked, ReportBuilder } from "../pipeline/report.ts";

export function runObjectIds(
  { root, policy }: Project,
  sources: Sources,
  report: ReportBuilder,
): void {
  const workspace = readWorkspace(root, sources);
  const { files } = workspace;
  const chosen = sources.isNarrow &&
    new Set(
      sources.files.map(({ folder, name }) => files.nameOf(folder, name)),
    );
  const includes = (file: string) => !chosen || chosen.has(file);
  const findings = new Findings(policy);
  new ObjectIdChecker(findings, includes).checkWorkspace(workspace);
  report.add(findings.outcome);

  for (const { file, list } of files.idFiles.values()) {
    if (includes(file)) report.counts.objectIds += list.names.size;
  }
  for (const uses of files.scripts.values()) {
    if (includes(uses[0]?.text.source.file)) {
      report.counts.objectIds += uses.length;
    }
  }
  report.notChecked.push(...describeGaps(workspace, includes));
}

function* describeGaps(
  { projects, unowned }: Workspace,
  includes: (file: string) => boolean,
): Generator<NotChecked> {
  const undecided = new Set(
    projects.flatMap((project) =>
      project.uses.filter((use) =>
        isUndecided(use, project) && includes(use.text.source.file)
      )
    ),
  );
  if (undecided.size > 0) {
    yield {
      what: "object ids",
      count: undecided.size,
      reason: "their classes may be set up in an overlay that is absent",
    };
  }
  if (projects.length === 0 || unowned.length > 0) {
    const hooks = ["project", "class", "classFile", "refusal", "stray"];
    yield {
      what: "object ids against their classes",
      reason: "some files were read without a SkookumScript project",
      rules: OBJECT_ID_RULES.filter((rule) =>
        hooks.some((hook) => hook in rule)
      )
        .map(({ id }) => id),
    };
  }
}
