// Whether each pack's settings and inputs let it be checked and baked.
import type { Destination } from "../bake/destination.ts";
import type { Findings } from "../diagnostics/findings.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { checkAbsentInputs } from "../rules/project/absent_input.ts";
import { checkPackNames } from "../rules/project/output_collision.ts";
import { checkExtensions } from "../rules/project/extensions.ts";
import { settings } from "../rules/project/settings.ts";
import { describeUnsafe, unsafePath } from "../rules/project/unsafe_path.ts";
import { checkSupport } from "../rules/project/unsupported.ts";
import { imageRule } from "../sprites/rule_ids.ts";
import { packFolderChecker } from "./output_guards.ts";
import type { BakeSummary } from "./report.ts";
import type { Run } from "./run.ts";

const OWN_BAKERS = ["Image", "RawCopy", "Proto", "Map"];

export function isBakedHere(pack: Pack): boolean {
  return OWN_BAKERS.some((baker) => pack.has(baker));
}

/** Reports on the `.fomain` and the inputs; gives the packs that can be written. */
export function checkPacks(run: Run, out?: Destination): Set<string> {
  const { project, selection, findings } = run;
  const writable = new Set<string>();
  for (const fault of project.settingsFaults) {
    findings.report(settings, { ...fault, unbakeable: true });
  }
  // The findings of single files come without those of the project.
  if (selection.includes && !selection.includes(project.file ?? "")) {
    checkExtensions(project, selection, findings);
    return writable;
  }
  checkExtensions(project, { packs: selection.packs }, findings);
  for (const oddity of project.settingsWarnings) {
    findings.report(settings, oddity);
  }
  const checkFolder = out && packFolderChecker(run, out);
  const repeated = checkPackNames(project.packs, findings);
  const hasContent = selection.packs.some((p) => p.hasContent);
  for (const pack of project.packs) {
    const isSelected = selection.packs.includes(pack);
    const isNeeded = (isSelected && isBakedHere(pack)) ||
      (hasContent && (pack.has("Metadata") || pack.has("Proto")));
    if (!isSelected && !isNeeded) continue;
    const errorsBefore = findings.errors;
    checkAbsentInputs(pack, isNeeded && project.policy.baking, findings);
    if (isNeeded) checkInputs(pack, findings);
    if (!isSelected) continue;
    if (isBakedHere(pack)) checkBakeable(project, pack, findings);
    if (isBakedHere(pack) && findings.errors === errorsBefore) {
      checkFolder?.(pack);
    }
    const isSound = findings.errors === errorsBefore && !repeated.has(pack);
    if (isSound && project.settingsFaults.length === 0) writable.add(pack.name);
  }
  return writable;
}

function checkInputs(pack: Pack, findings: Findings): void {
  for (const { name, error, misread } of pack.listings) {
    if (error) findings.reportUnreadable(settings.id, name, error);
    if (misread) {
      findings.report(imageRule("engine-misread"), {
        at: name,
        message: misread,
      });
    }
  }
}

function checkBakeable(project: Project, pack: Pack, findings: Findings): void {
  const unsafe = describeUnsafe(pack.name, "name");
  if (unsafe) {
    findings.report(unsafePath, { at: pack.settings.span, ...unsafe });
  }
  if (project.policy.baking) checkSupport(project, pack, findings);
}

export function leftToEngine(packs: Pack[]): BakeSummary["leftToEngine"] {
  return packs.map(({ name, settings }) => ({
    pack: name,
    bakers: settings.bakers.filter((baker) => !OWN_BAKERS.includes(baker)),
  })).filter(({ bakers }) => bakers.length > 0);
}
