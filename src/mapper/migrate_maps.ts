import type { Findings } from "../diagnostics/findings.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import { dialectOf } from "../maps/dialect.ts";
import { ANCHOR } from "../maps/map_reader.ts";
import { ReportBuilder } from "../pipeline/report.ts";
import {
  absoluteOf,
  listFolder,
  nameWithin,
  readSource,
  type SourceFile,
  statOf,
} from "../project/disk.ts";
import { rewriteFile } from "../project/rewrite.ts";
import { closedSectionSet } from "../rules/map/closed_section_set.ts";
import { mapConfigSyntax } from "../rules/map/config_syntax.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf } from "../syntax/paths.ts";
import { migrate, sectionsNamed } from "./migrate.ts";
import {
  type Change,
  reportNoMaps,
  type RewriteReport,
  ungradedFindings,
} from "./rewrite_report.ts";

export interface MigrateOptions {
  /** Write nothing, and report each flat map as an error. */
  check?: boolean;
}

/**
 * Brings these files, and the `.fomap` files in these folders, from the flat
 * dialect to the current one. It needs no project, so files are named from the
 * working folder.
 *
 * @throws {RunError} If a path does not exist, or a file cannot be written.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const report = migrateMaps(["examples/outpost/Maps"], { check: true });
 * assert.deepEqual(report.changes, []);
 * ```
 */
export function migrateMaps(
  paths: string[],
  { check = false }: MigrateOptions = {},
): RewriteReport {
  const report = new ReportBuilder();
  const findings = ungradedFindings();
  const parser = new ConfigParser();
  const changes: Change[] = [], refused: string[] = [];
  for (const file of mapFilesAt(paths, report)) {
    const errorsBefore = findings.errors;
    const document = read(file, parser, findings);
    const migrated = document && migrate(document, findings);
    if (document === undefined || findings.errors > errorsBefore) {
      refused.push(file.name);
      continue;
    }
    const { length } = sectionsNamed(document, ANCHOR);
    report.counts.maps += length;
    report.counts.placements += document.sections().length - length;
    if (length === 0) reportNoMaps(report, file.name);
    if (migrated === undefined) continue;
    if (check) reportFlat(document, findings);
    else rewriteFile(file.location, migrated);
    changes.push({ file: file.name });
  }
  report.add(findings.outcome);
  return { ...report.build(), changes, refused };
}

function mapFilesAt(paths: string[], report: ReportBuilder): SourceFile[] {
  const root = Deno.cwd();
  const files = paths.flatMap((path) => {
    const location = absoluteOf(path), name = nameWithin(root, location);
    const info = statOf(location);
    if (!info) throw new RunError(`No such file or folder: ${path}`);
    if (!info.isDirectory) return [{ path: name, name, location }];
    const maps = listFolder(root, location)
      .filter((file) => extensionOf(file.name) === "fomap");
    if (maps.length === 0) reportNoMaps(report, name);
    return maps;
  });
  return [...new Map(files.map((file) => [file.name, file])).values()];
}

function read(
  file: SourceFile,
  parser: ConfigParser,
  findings: Findings,
): ConfigDocument | undefined {
  try {
    return parser.parse(file.name, readSource(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.reportUnreadable(mapConfigSyntax.id, file.name, error);
  }
}

function reportFlat(document: ConfigDocument, findings: Findings): void {
  findings.report(closedSectionSet, {
    at: document.span(dialectOf(document)!.record),
    message: "The map is in the flat dialect",
    hint: "Run `fobake migrate` without --check",
  });
}
