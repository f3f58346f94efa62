import type { Finding } from "../diagnostics/findings.ts";
import type { ConfigDocument, SyntaxProblem } from "./config_document.ts";

const WORDING: Record<SyntaxProblem["kind"], Omit<Finding, "at">> = {
  "broken-header": {
    message: "Section header lacks its name or its closing ]",
    hint:
      "Complete it; the engine skips the line and gives the keys below to the section above",
    unbakeable: true,
  },
  "merge-conflict": {
    message: "Unresolved merge conflict",
    hint: "Keep one side and delete the markers",
    unbakeable: true,
  },
  "utf-16": {
    message: "The file is UTF-16, which the engine cannot read",
    hint: "Save it as UTF-8",
    unbakeable: true,
  },
  "return-line-ends": {
    message: "Lines end in CR alone, so the engine reads the file as one line",
    hint: "Save it with LF or CRLF line ends",
    unbakeable: true,
  },
  "byte-order-mark": {
    message: "A byte-order mark hides the first line from the engine",
    hint: "Save the file as UTF-8 without a BOM",
    severity: "warning",
  },
  "dropped": {
    message: "The engine drops this text: it is no complete `key = value` line",
    hint: "Complete it, or make it a comment with #",
    severity: "warning",
  },
  "swallowed": {
    message: "This line is part of the comment above, which ends in ` \\`",
    hint: "Remove the backslash from the comment",
    severity: "warning",
  },
};

export function syntaxFinding({ kind, span }: SyntaxProblem): Finding {
  const removal = { start: span.start, end: span.end, text: "" };
  const fix = kind === "byte-order-mark" ? [removal] : undefined;
  return { at: span, fix, ...WORDING[kind] };
}

/** In a prototype or map file, keys above the first header belong to nothing. */
export function findSectionlessKeys(document: ConfigDocument): Finding[] {
  if (document.sectionEnd(0) === 1) return [];
  return [...document.entries(0).values()].slice(0, 1).map((entry) => ({
    at: document.span(entry),
    message: "The engine drops the keys above the first section",
    hint: "Move them below a header",
    severity: "warning",
  }));
}

/** Whether the problem leaves the file's meaning in doubt. */
export function isGrave({ kind }: SyntaxProblem): boolean {
  return WORDING[kind].unbakeable === true;
}
