import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { FIXABLE_TGA_HINT } from "../sprites/rule_ids.ts";

/** Whether `check --fix` will try to mend it. A TGA has no edits: it is rewritten. */
export function isFixable({ fix, hint }: Diagnostic): boolean {
  return fix !== undefined || hint === FIXABLE_TGA_HINT;
}
