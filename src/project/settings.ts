// The part of a `.fomain` that decides what is baked, and how.
import { digestOf } from "../core/digest.ts";
import type { Finding } from "../diagnostics/findings.ts";
import { malformed, overLimit } from "../diagnostics/input_error.ts";
import type { Span } from "../diagnostics/source_text.ts";
import { LIMITS } from "../limits.ts";
import type { Side } from "../schema/schema.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { parseSetting } from "../syntax/numbers.ts";
import { isGrave, syntaxFinding } from "../syntax/syntax_findings.ts";
import { splitTokens, splitWords, unescape } from "../syntax/tokens.ts";
import { SettingValues, type Substitute } from "./setting_values.ts";

/** A folder or an archive that a pack lists. */
export interface PackInput {
  kind: "folder" | "archive";
  /** From the project's folder. */
  path: string;
  span: Span;
}

export interface PackSettings {
  name: string;
  span: Span;
  /** A later one wins a path that both have. */
  inputs: PackInput[];
  include: string[];
  exclude: string[];
  bakers: string[];
  /** The one side that gets this pack, if it is not for all. */
  only?: Side;
}

export interface Settings {
  packs: PackSettings[];
  prototypeExtensions: string[];
  copiedExtensions: string[];
  bakeOutput: string;
  /** Where `SpriteMesh.Enabled` is turned on, if it is. */
  spriteMeshing?: Span;
  /** Differs whenever the text does, or a variable that a bake depends on. */
  fingerprint: string;
  /** Any other setting, by its full name: `Render.SpriteHitValue`. */
  get(name: string): string | undefined;
}

export const REPEATED_PARENTS = "Baking.AllowRepeatedProtoParents";

// The engine's defaults, from its Settings.inc.
const PROTOTYPE_EXTENSIONS = "fopro";
const COPIED_EXTENSIONS = "fofnt bmfc fnt acm ogg wav ogv json ini";
const BAKE_OUTPUT = "Baking";
const HOLDS_NUL = "A name or a path cannot hold a NUL character";
const SIDE_KEYS = {
  ServerOnly: "server",
  ClientOnly: "client",
  MapperOnly: "mapper",
} as const;

export function readSettings(
  document: ConfigDocument,
  substitute: Substitute,
  report: (finding: Finding) => void,
): Settings {
  for (const problem of document.problems.filter(isGrave)) {
    report(syntaxFinding(problem));
  }
  const values = new SettingValues(document, substitute, report);
  const list = (name: string, usual: string) =>
    values.read(name, usual, (text) => splitTokens(text).map(unescape)).flat();
  const meshes = values.read("SpriteMesh.Enabled", "", parseSetting)
    .some(Boolean);
  const settings = {
    packs: readPacks(document, report),
    prototypeExtensions: list(
      "Baking.ProtoFileExtensions",
      PROTOTYPE_EXTENSIONS,
    ),
    copiedExtensions: list("Baking.RawCopyFileExtensions", COPIED_EXTENSIONS),
    bakeOutput:
      values.read("Baking.BakeOutput", BAKE_OUTPUT, readPath).join(" ") ||
      BAKE_OUTPUT,
    spriteMeshing: meshes ? values.spanOf("SpriteMesh.Enabled") : undefined,
    get: (name: string) => values.read(name, undefined, (text) => text).at(-1),
  };
  const { prototypeExtensions, copiedExtensions } = settings;
  const text = digestOf(document.source.bytes);
  const repeats = settings.get(REPEATED_PARENTS);
  return {
    ...settings,
    fingerprint:
      `${text} ${prototypeExtensions} ${copiedExtensions} ${meshes} ${repeats}`,
  };
}

function readPath(text: string): string {
  if (text.includes("\0")) throw malformed(HOLDS_NUL);
  return unescape(text);
}

function readPacks(
  document: ConfigDocument,
  report: (finding: Finding) => void,
): PackSettings[] {
  const packs = document.sections()
    .filter((section) => document.key(section) === "ResourcePack")
    .flatMap((section) => readPack(document, section, report) ?? []);
  if (packs.length === 0 && !document.problems.some(isGrave)) {
    const message = "The project has no usable [ResourcePack]";
    report({ at: document.span(0), message });
  }
  return packs;
}

function readPack(
  document: ConfigDocument,
  section: number,
  report: (finding: Finding) => void,
): PackSettings | undefined {
  const entries = document.entries(section);
  const value = (key: string) =>
    entries.has(key) ? document.value(entries.get(key)!) : "";
  const paths = (key: string) => splitWords(value(key).replaceAll("\\", "/"));
  const inputs = (kind: PackInput["kind"], key: string) =>
    paths(key).map((path) => ({
      kind,
      path,
      span: document.valueSpan(entries.get(key)!),
    }));

  const at = document.span(section);
  const sides = Object.entries(SIDE_KEYS)
    .filter(([key]) => parseSetting(value(key)));
  if (value("Name") === "") {
    report({ at, message: "The resource pack has no Name" });
    return undefined;
  }
  const withNul = ["Name", "InputDirs", "InputFiles"]
    .find((key) => value(key).includes("\0"));
  if (withNul) {
    report({ at: document.span(entries.get(withNul)!), message: HOLDS_NUL });
    return undefined;
  }
  const listed = [
    ...inputs("folder", "InputDirs"),
    ...inputs("archive", "InputFiles"),
  ];
  if (listed.length > LIMITS.packInputs) {
    const { message } = overLimit(
      "The resource pack",
      listed.length,
      LIMITS.packInputs,
      "inputs",
    );
    report({ at, message });
    return undefined;
  }
  if (sides.length > 1) {
    const keys = sides.map(([key]) => key).join(" and ");
    report({ at, message: `A resource pack cannot be both ${keys}` });
  }
  return {
    name: value("Name"),
    span: document.valueSpan(entries.get("Name")!),
    inputs: listed,
    include: paths("IncludePatterns"),
    exclude: paths("ExcludePatterns"),
    bakers: splitWords(value("Bakers")),
    only: sides[0]?.[1],
  };
}
