// What a run has to leave alone on an engine that fobake knows only in part.
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { checkEngineAge, hindranceOf } from "../rules/project/unsupported.ts";
import type { NotChecked } from "./report.ts";
import type { Run, Selection } from "./run.ts";

const SOURCES = [
  { what: "sprites", bakers: ["Image"], extra: "extraImages" },
  {
    what: "prototypes and maps",
    bakers: ["Proto", "Map"],
    extra: "extraContent",
  },
] as const;

/**
 * The selection without the sources of which findings would be false; those are
 * reported as not checked. `checkPacks` has already refused to bake them.
 */
export function fitToEngine(
  { project, selection, findings, report }: Run,
): Selection {
  checkEngineAge(project, findings);
  let fitted = selection;
  for (const { what, bakers, extra } of SOURCES) {
    const reason = hindranceOf(project, bakers[0])?.reason;
    if (reason === undefined) continue;
    const isHidden = (pack: Pack) => bakers.some((baker) => pack.has(baker));
    const packs = fitted.packs.filter((pack) => !isHidden(pack));
    fitted = { ...fitted, packs, [extra]: undefined };
    report.notChecked.push({ what, reason });
  }
  if (!project.policy.baking && !selection.includes) {
    report.notChecked.push(...describeRefusals(project, fitted.packs));
  }
  return fitted;
}

/** A check that passes would otherwise promise a bake of these packs. */
function describeRefusals(project: Project, packs: Pack[]): NotChecked[] {
  const { obstacles } = project.profile();
  const refused = Map.groupBy(
    packs,
    (pack) => obstacles.find(({ bakers }) => bakers.some((b) => pack.has(b))),
  );
  return [...refused].flatMap(([obstacle, packs]) =>
    obstacle === undefined ? [] : {
      what: `the bake of ${
        packs.map(({ name }) => name).join(", ")
      }, which \`bake\` refuses`,
      reason: obstacle.reason,
    }
  );
}
