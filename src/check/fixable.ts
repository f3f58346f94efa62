import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { imageRule } from "../sprites/rule_ids.ts";

/** Whether `check --fix` will try to mend it. A TGA has no edits: it is rewritten. */
export function isFixable({ fix, rule }: Diagnostic): boolean {
  return fix !== undefined || rule === imageRule("tga-subset").id;
}
