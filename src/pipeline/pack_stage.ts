// Whether each pack's settings and inputs let it be checked and baked.
import { join, resolve } from "node:path";
import type { Destination } from "../bake/destination.ts";
import type { Findings } from "../diagnostics/findings.ts";
import { quote } from "../diagnostics/wording.ts";
import { isWithin, realLocationOf } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { checkAbsentInputs } from "../rules/project/absent_input.ts";
import { checkPackNames } from "../rules/project/output_collision.ts";
import { settings } from "../rules/project/settings.ts";
import { describeUnsafe, unsafePath } from "../rules/project/unsafe_path.ts";
import { checkSupport } from "../rules/project/unsupported.ts";
import { folderOf } from "../syntax/paths.ts";
import type { BakeSummary } from "./report.ts";
import type { Run } from "./run.ts";

const OWN_BAKERS = ["Image", "RawCopy", "Proto", "Map"];
const ENGINE_MISREAD = {
  id: "image-format.validation.engine-misread",
  severity: "warning",
} as const;

function isBakedHere(pack: Pack): boolean {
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
    return writable;
  }
  const repeated = checkPackNames(project.packs, findings);
  const hasContent = selection.packs.some((p) =>
    p.has("Proto") || p.has("Map")
  );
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
    if (isBakedHere(pack) && out && findings.errors === errorsBefore) {
      checkFolder(run, pack, out);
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
      findings.report(ENGINE_MISREAD, { at: name, message: misread });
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

/** A baked image has its source's name, so a bake into the sources would destroy them. */
function checkFolder(
  { project, findings }: Run,
  pack: Pack,
  out: Destination,
): void {
  const folder = realLocationOf(join(out.root, pack.name));
  const root = realLocationOf(out.root);
  const input = project.packs.flatMap(({ settings }) => settings.inputs).find(
    ({ path }) => {
      const location = realLocationOf(resolve(project.root, path));
      // An output folder inside an input is left out of its listing, if it is the project's own.
      const isListed = location === root ||
        root !== realLocationOf(project.bakeOutput);
      return isWithin(folder, location) ||
        (isListed && isWithin(location, folder));
    },
  );
  if (input) {
    findings.report(unsafePath, {
      at: input.span,
      message: `The pack ${pack.name} would be baked among the sources in ${
        quote(input.path)
      }`,
      hint: "Bake into a folder that is no input and holds none",
      unbakeable: true,
    });
  } else if (out.escapes(`${pack.name}/`)) {
    reportLink(findings, pack, pack.name);
  }
}

/** Whether no link takes this output of `pack` out of the output folder; reports it if one does. */
export function staysInside(
  { bake, findings }: Run,
  path: string,
  pack: Pack,
): boolean {
  if (!bake?.out.escapes(path)) return true;
  let folder = folderOf(path);
  while (bake.out.escapes(folder.slice(0, -1))) {
    folder = folderOf(folder.slice(0, -1));
  }
  reportLink(findings, pack, folder.slice(0, -1));
  return false;
}

function reportLink(findings: Findings, pack: Pack, link: string): void {
  findings.report(unsafePath, {
    at: pack.settings.span,
    message: `In the output folder, ${
      quote(link)
    } is a link that leads outside it`,
    hint: "Remove the link, or bake into the folder that it leads to",
    unbakeable: true,
  });
}

/** Whether an output is a prototype pack or a map. */
export function isContentOutput(path: string): boolean {
  return /\.fo(?:pro|map)-bin-[a-z]+$/.test(path);
}

export function leftToEngine(packs: Pack[]): BakeSummary["leftToEngine"] {
  return packs.map(({ name, settings }) => ({
    pack: name,
    bakers: settings.bakers.filter((baker) => !OWN_BAKERS.includes(baker)),
  })).filter(({ bakers }) => bakers.length > 0);
}
