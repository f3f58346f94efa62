// Keys that start with `$`. The engine skips those that it does not know.
import type { ReportFinding } from "../diagnostics/findings.ts";
import { findNearMiss } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import type { Lines } from "../entities/setting.ts";

const KNOWN = {
  prototype: ["$Name", "$Parent", "$Text"],
  placement: ["$Id", "$Proto"],
};
const ALL = Object.values(KNOWN).flat();

/** Warns of those that look meant for the engine. A game's tools may have others. */
export function checkDirectives(
  { directives }: Lines,
  holder: keyof typeof KNOWN,
  report: ReportFinding,
): void {
  if (directives === undefined) return;
  for (const { document, entry } of directives) {
    // `$Text` is followed by a language.
    const [key] = document.key(entry).split(/\s/, 1);
    if (KNOWN[holder].includes(key)) continue;
    const hint = ALL.includes(key)
      ? `A ${holder} has only ${KNOWN[holder].join(", ")}`
      : findNearMiss(key, KNOWN[holder])?.hint;
    if (hint === undefined) continue;
    report({
      at: document.keySpan(entry),
      message: `The engine ignores ${quote(key)} in a ${holder}`,
      hint,
      severity: "warning",
    });
  }
}
