// A slip in a pack's section reads as a wish to bake less, and would cost outputs.
import type { ReportFinding } from "../diagnostics/findings.ts";
import { findNearMiss } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { splitWords } from "../syntax/tokens.ts";

const SECTION = "ResourcePack";
// deno-fmt-ignore
const KEYS = [
  "Name", "InputDirs", "InputFiles", "IncludePatterns", "ExcludePatterns",
  "Bakers", "ServerOnly", "ClientOnly", "MapperOnly", "RecursiveInput",
];
/** The engine's own. A game may add others. */
// deno-fmt-ignore
const BAKERS = [
  "AngelScript", "Config", "Effect", "Image", "Map", "Metadata", "ModelInfo",
  "ModelMesh", "Particle", "Proto", "ProtoText", "RawCopy", "Text",
];

/** Reports near misses of a pack's header, keys and bakers, and warns of other keys. */
export function checkPackSpelling(
  document: ConfigDocument,
  report: ReportFinding,
): void {
  for (const section of document.sections()) {
    const name = document.key(section);
    if (name === SECTION) {
      checkKeys(document, section, report);
      checkBakers(document, section, report);
      continue;
    }
    const meant = findNearMiss(name, [SECTION]);
    if (meant === undefined || document.hasBrokenHeader(section)) continue;
    report({
      at: document.span(section),
      message: `The engine ignores the section ${quote(name)}`,
      hint: meant.hint,
    });
  }
}

function checkKeys(
  document: ConfigDocument,
  section: number,
  report: ReportFinding,
): void {
  const entries = document.entries(section);
  for (const [key, entry] of entries) {
    if (KEYS.includes(key)) continue;
    const meant = findNearMiss(key, KEYS);
    report({
      at: document.keySpan(entry),
      message: `A resource pack has no key ${quote(key)}`,
      hint: meant?.hint ?? "The engine ignores it; remove the line",
      severity: meant ? undefined : "warning",
    });
  }
}

function checkBakers(
  document: ConfigDocument,
  section: number,
  report: ReportFinding,
): void {
  const entry = document.entries(section).get("Bakers");
  if (entry === undefined) return;
  const bakers = new Set(splitWords(document.value(entry)));
  for (const baker of bakers) {
    const meant = findNearMiss(baker, BAKERS);
    // Beside the right name, a like one is the game's own.
    const isSlip = meant && !bakers.has(meant.name);
    const isList = /[,;]/.test(baker);
    if (!isSlip && !isList) continue;
    report({
      at: document.valueSpan(entry),
      message: `The engine has no baker ${quote(baker)}`,
      hint: isList ? "Separate bakers with spaces alone" : meant?.hint,
    });
  }
}
