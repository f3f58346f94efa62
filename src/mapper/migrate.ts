import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Finding, Findings } from "../diagnostics/findings.ts";
import { count } from "../diagnostics/wording.ts";
import { dialectOf, FLAT_SECTIONS } from "../maps/dialect.ts";
import { ANCHOR, CURRENT_MAP } from "../maps/map_reader.ts";
import { directionUnits } from "../rules/content/direction_units.ts";
import { closedSectionSet } from "../rules/map/closed_section_set.ts";
import { mapConfigSyntax } from "../rules/map/config_syntax.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { stemOf } from "../syntax/paths.ts";
import { isGrave, syntaxFinding } from "../syntax/syntax_findings.ts";
import { ByteSink, rawTextOf } from "./byte_sink.ts";
import { ungradedFindings } from "./rewrite_report.ts";

/** A map file in the current dialect, or the reason that it is not. */
export interface Migration {
  /** The very bytes given, if they are current already or were refused. */
  bytes: Uint8Array;
  /** An error says why the file was refused. */
  diagnostics: Diagnostic[];
}

const REFUSALS = {
  "early-flat": {
    message:
      "The map is in an early flat dialect, with HexX, Width or [Tile]: new headers would not make it load",
    hint: "Convert it with the mapper of an engine that still reads it",
  },
  "sdk": {
    message:
      "The map is in the SDK dialect, which names prototypes by number and tiles by path",
    hint: "Converting it takes the project's table of prototype numbers",
  },
};

/**
 * Turns a map's `[Critter]` and `[Item]` headers into `[$Name/Critter]` and
 * `[$Name/Item]`, and changes no other byte. Older dialects are refused.
 *
 * @param file Its path, for diagnostics and for the id of a map without `$Name`.
 * @throws {InputError} If the file is past the size limit.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const flat = new TextEncoder().encode("[ProtoMap]\n[Item]\n");
 * const { bytes } = migrateMap("camp.fomap", flat);
 * assert.equal(new TextDecoder().decode(bytes), "[ProtoMap]\n[$Name/Item]\n");
 * ```
 */
export function migrateMap(file: string, bytes: Uint8Array): Migration {
  const findings = ungradedFindings();
  const migrated = migrate(new ConfigParser().parse(file, bytes), findings);
  return {
    bytes: migrated ?? bytes,
    diagnostics: findings.outcome.diagnostics,
  };
}

/** The new text, unless the document is current or `findings` says why not. */
export function migrate(
  document: ConfigDocument,
  findings: Findings,
): Uint8Array | undefined {
  const faults = document.problems.filter(isGrave).map(syntaxFinding);
  for (const fault of faults) findings.report(mapConfigSyntax, fault);
  const dialect = faults.length === 0 && dialectOf(document);
  if (!dialect) return undefined;

  const headers = sectionsNamed(document, ...FLAT_SECTIONS);
  const anchors = sectionsNamed(document, ANCHOR);
  const refusal = dialect.name === "flat"
    ? findObstacle(document, headers, anchors)
    : { at: document.span(dialect.record), ...REFUSALS[dialect.name] };
  if (refusal) return void findings.report(closedSectionSet, refusal);

  const sides = findSideNumbers(document);
  if (sides) findings.report(directionUnits, sides);
  return addOwners(document, headers, anchors[0]);
}

export function sectionsNamed(
  document: ConfigDocument,
  ...names: string[]
): number[] {
  return document.sections().filter((at) => names.includes(document.key(at)));
}

function findObstacle(
  document: ConfigDocument,
  headers: number[],
  anchors: number[],
): Finding | undefined {
  if (anchors.length !== 1 && !(anchors[0] < headers[0])) {
    return {
      at: document.span(headers[0]),
      message: `No [${ANCHOR}] above says which map this section belongs to`,
      hint: `Put the map's [${ANCHOR}] first`,
    };
  }
  const continued = headers.find((header) => {
    const { start, end } = document.span(header);
    return /[\\\n]/.test(rawTextOf(document.source.bytes.subarray(start, end)));
  });
  if (continued === undefined) return undefined;
  return {
    at: document.span(continued),
    message: "The header is spread over several lines",
    hint: "Write it on one line",
  };
}

/** Both units are valid text, so only the map's author can tell which is meant. */
function findSideNumbers(document: ConfigDocument): Finding | undefined {
  const key = document.symbols.of("Dir");
  const sides = sectionsNamed(document, "Critter")
    .flatMap((section) => document.find(section, key) ?? [])
    .filter((entry) => /^[1-5]$/.test(document.value(entry)));
  if (sides.length === 0) return undefined;
  const critters = count(sides.length, "critter");
  return {
    at: document.valueSpan(sides[0]),
    message:
      `Dir looks like a side number in ${critters}, and is left as it is`,
    hint: "The engine now reads degrees: write side × 60 + 30",
  };
}

function addOwners(
  document: ConfigDocument,
  headers: number[],
  anchor: number,
): Uint8Array {
  const { source: { file, bytes }, symbols } = document;
  const nameEntry = document.find(anchor, symbols.of("$Name"));
  // `$Name` means the map above, so a section that comes first must spell it out.
  const name = rawTextOf(symbols.bytes(
    nameEntry ? document.valueSymbol(nameEntry) : symbols.of(stemOf(file)),
  ));
  const out = new ByteSink(bytes.length + headers.length * 6);
  let copied = 0;
  for (const header of headers) {
    out.bytes(
      bytes.subarray(copied, copied = document.valueSpan(header).start),
    );
    out.text(`${header < anchor ? name : CURRENT_MAP}/`);
  }
  out.bytes(bytes.subarray(copied));
  return out.since(0);
}
