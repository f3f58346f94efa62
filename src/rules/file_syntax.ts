import type { ReportFinding } from "../diagnostics/findings.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import {
  findSectionlessKeys,
  syntaxFinding,
} from "../syntax/syntax_findings.ts";

/** What the `config-syntax` rules ask of map and prototype files alike. */
export function checkSyntax(
  document: ConfigDocument,
  report: ReportFinding,
): void {
  for (const problem of document.problems) report(syntaxFinding(problem));
  for (const finding of findSectionlessKeys(document)) report(finding);
}
