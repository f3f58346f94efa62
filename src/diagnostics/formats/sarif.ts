// SARIF 2.1.0, the format that code-scanning services read.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Report } from "../../pipeline/report.ts";
import { VERSION } from "../../version.ts";
import type { Diagnostic, Location } from "../diagnostic.ts";
import type { Rule } from "../rule.ts";
import { withHint } from "../wording.ts";

/**
 * A report as a SARIF log. Its files should be named from the repository's root.
 *
 * @param rules The log describes those of them that were broken.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { check } from "../../check/check.ts";
 * const log = toSarif(await check(["examples/outpost"]), []);
 * assert.equal(log.version, "2.1.0");
 * ```
 */
export function toSarif(
  { diagnostics, summary }: Report,
  rules: readonly Rule[],
): { $schema: string; version: string; runs: object[] } {
  const broken = new Set(diagnostics.map(({ rule }) => rule));
  const driver = {
    name: "fobake",
    version: VERSION,
    rules: rules.filter(({ id }) => broken.has(id)).map(descriptorOf),
  };
  const invocation = {
    executionSuccessful: true,
    toolExecutionNotifications: summary.notChecked.map(({ what, reason }) => ({
      level: "note",
      message: messageOf(`Not checked: ${what}, because ${reason}`),
    })),
  };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{
      tool: { driver },
      invocations: [invocation],
      columnKind: "utf16CodeUnits",
      results: diagnostics.map(resultOf),
      properties: { summary },
    }],
  };
}

function descriptorOf({ id, severity, docs: { summary, why } }: Rule) {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: why },
    help: { text: `${summary} ${why}`, markdown: `${summary}\n\n${why}` },
    defaultConfiguration: { level: severity },
  };
}

function resultOf(diagnostic: Diagnostic) {
  const { rule, severity, message, hint, notes } = diagnostic;
  return {
    ruleId: rule,
    level: severity,
    message: messageOf(withHint(message, hint)),
    locations: [{ physicalLocation: locationOf(diagnostic) }],
    relatedLocations: notes?.map((note, index) => ({
      id: index + 1,
      message: messageOf(note.message),
      physicalLocation: locationOf(note),
    })),
  };
}

/** Viewers read `[text](target)` as a link, which a user's text must not become. */
function messageOf(text: string) {
  const hasLink = text.includes("](");
  return { text: hasLink ? text.replace(/[\\[\]]/g, "\\$&") : text };
}

function locationOf({ file, line, column, endColumn }: Location) {
  const artifactLocation = isAbsolute(file)
    ? { uri: pathToFileURL(file).href }
    : {
      uri: file.split("/").map(encodeURIComponent).join("/"),
      uriBaseId: "%SRCROOT%",
    };
  if (line === undefined) return { artifactLocation };
  const region = { startLine: line, startColumn: column, endColumn };
  return { artifactLocation, region };
}
