// Whether a project accepts a use, and if not, the one reason that is given.
import type { Use } from "./script.ts";
import { isListMode, type SkClass } from "./sk_class.ts";
import type { SkProject } from "./sk_project.ts";

export type Refusal =
  | { kind: "unknown-class"; className: string }
  | { kind: "not-enabled" | "unknown-id"; owner: SkClass }
  | { kind: "inferred-class"; className: string; lister: SkClass };

export const OLD_OPERATOR = "@=";

/** Whether the use's class or mode may be in an overlay that is absent. */
export function isUndecided(use: Use, project: SkProject): boolean {
  if (!project.isPartial) return false;
  const owner = project.classes.get(project.classNameOf(use));
  return owner === undefined || owner.mode === "off";
}

/** Nothing for a use that is miswritten: that fault comes first. */
export function refusalOf(use: Use, project: SkProject): Refusal | undefined {
  const { name, fault } = use.literal;
  if (fault || use.operator === OLD_OPERATOR) return undefined;
  if (isUndecided(use, project)) return undefined;
  const className = project.classNameOf(use);
  const owner = project.classes.get(className);
  let refusal: Refusal;
  if (owner === undefined || owner.mode === "off") {
    refusal = owner
      ? { kind: "not-enabled", owner }
      : { kind: "unknown-class", className };
  } else if (accepts(owner, name)) return undefined;
  else refusal = { kind: "unknown-id", owner };

  // The compiler infers the class from the context, which takes a type checker.
  const lister = use.className ? undefined : project.listerOf(name);
  return lister ? { kind: "inferred-class", className, lister } : refusal;
}

function accepts({ mode, idFiles, names }: SkClass, name: string): boolean {
  const awaitsList = mode !== "parse" && idFiles.length === 0;
  return !isListMode(mode) || awaitsList || names.has(name);
}
