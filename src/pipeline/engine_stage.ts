// What a run has to leave alone on an engine that fobake knows only in part.
import type { Pack } from "../project/pack.ts";
import { checkEngineAge, hindranceOf } from "../rules/project/unsupported.ts";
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
  return fitted;
}
