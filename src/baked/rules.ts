import type { Rule } from "../diagnostics/rule.ts";
import { staleOutput } from "../rules/project/stale_output.ts";

/** The rule that an absent, outdated or damaged output of this kind breaks. */
export function ruleOfOutput(kind: string): Omit<Rule, "docs"> {
  return kind === "map"
    ? { id: "map-format.rule.side-specific-bake", severity: "error" }
    : staleOutput;
}
