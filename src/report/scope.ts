// What a report covers.
import type { Report } from "../pipeline/report.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import type { Side } from "../schema/schema.ts";
import type { Change } from "./change.ts";

export interface Scope {
  project: Project;
  /** Absent for all. */
  side?: Side;
  packs: Pack[];
}

export function scopeOf(project: Project, side?: Side): Scope {
  // The mapper loads the client's packs, and then its own.
  const gets = ({ settings: { only } }: Pack) =>
    !side || !only || only === side || (side === "mapper" && only === "client");
  return { project, side, packs: project.packs.filter(gets) };
}

/** Whether the side gets this file of a baked tree. */
export function includesOutput(
  { side, packs }: Scope,
  { kind, path }: Pick<Change, "kind" | "path">,
): boolean {
  if (side === undefined) return true;
  // The mapper has no baked maps, since it opens their sources, and so sees all.
  const isSided = kind === "prototypes" ||
    (kind === "map" && side !== "mapper");
  return packs.some(({ name }) => path.startsWith(`${name}/`)) &&
    (!isSided || path.endsWith(`-bin-${side}`));
}

/** The report of a whole project, without the findings of files that the side does not get. */
export function narrow(
  { diagnostics, summary }: Report,
  { project, packs }: Scope,
): Report {
  const namesIn = (pack: Pack) =>
    Array.from(pack.files.values(), ({ name }) => name);
  const foreign = new Set(
    project.packs.filter((pack) => !packs.includes(pack)).flatMap(namesIn),
  );
  if (foreign.size > 0) {
    for (const name of packs.flatMap(namesIn)) foreign.delete(name);
  }
  const left = { ...summary };
  const kept = diagnostics.filter(({ file, severity }) => {
    if (foreign.has(file)) left[`${severity}s`]--;
    return !foreign.has(file);
  });
  return { diagnostics: kept, summary: left };
}
