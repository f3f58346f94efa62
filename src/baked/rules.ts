// The rules that a damaged or outdated output breaks.
import type { Rule } from "../diagnostics/rule.ts";

type Graded = Pick<Rule, "id" | "severity">;

const SIDE_SPECIFIC_BAKE: Graded = {
  id: "map-format.rule.side-specific-bake",
  severity: "error",
};

export function ruleOfOutput(kind: string): Graded {
  return kind === "map"
    ? SIDE_SPECIFIC_BAKE
    : { id: "project.rule.stale-output", severity: "error" };
}
