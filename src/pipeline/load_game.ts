import { compareText } from "../diagnostics/diagnostic.ts";
import type { Findings } from "../diagnostics/findings.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import { SourceText } from "../diagnostics/source_text.ts";
import { entranceFinder, resolveEntries } from "../game/entrances.ts";
import type { Game } from "../game/game.ts";
import { resolveReferences } from "../game/references.ts";
import { Resources } from "../game/resources.ts";
import { LIMITS } from "../limits.ts";
import { MapReader } from "../maps/map_reader.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { Catalog } from "../prototypes/catalog.ts";
import {
  allowsRepeatedParents,
  linkParents,
} from "../prototypes/inheritance.ts";
import { schema as schemaRule } from "../rules/project/schema.ts";
import { settings as settingsRule } from "../rules/project/settings.ts";
import { buildSchema } from "../schema/build_schema.ts";
import type { Schema } from "../schema/schema.ts";
import { readScriptTags } from "../schema/script_tags.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf, stemOf } from "../syntax/paths.ts";
import { fileJobsOf } from "./file_jobs.ts";
import { loadSets } from "./load_sets.ts";
import { ScriptLoader } from "./script_loader.ts";

/** The bakers whose outputs no `Resource` property names, or fobake lists itself. */
// deno-fmt-ignore
const KNOWN_BAKERS = [
  "Image", "RawCopy", "Proto", "Map", "Metadata", "AngelScript", "Config",
  "Text", "ProtoText", "Effect",
];
const C_SHARP_BAKER = /Mono|Managed|CSharp/;
const ENGINE_TYPES = ["Item", "Critter", "Map"];

/** A prototype or map file, and the packs that bake it. */
export interface ContentSource {
  file: SourceFile;
  prototypePacks: string[];
  mapPacks: string[];
}

/** The prototype and map files of every pack, in path order. */
export function contentSourcesOf(project: Project): ContentSource[] {
  const sources = new Map<string, ContentSource>();
  for (const pack of project.packs) {
    if (!pack.has("Proto") && !pack.has("Map")) continue;
    for (
      const file of pack.filesEndingIn(project.settings.prototypeExtensions)
    ) {
      let source = sources.get(file.name);
      if (source === undefined) {
        sources.set(
          file.name,
          source = { file, prototypePacks: [], mapPacks: [] },
        );
      }
      if (pack.has("Proto")) source.prototypePacks.push(pack.name);
      if (pack.has("Map")) source.mapPacks.push(pack.name);
    }
  }
  return [...sources.keys()].sort().map((name) => sources.get(name)!);
}

/**
 * Reads a project's schema and declares its prototypes. Their lines, and the
 * placements of its maps, are read when something asks for them.
 *
 * @param findings Takes the faults of tags, and the files that cannot be read.
 * @param textOf Gives a file's text where it need not be read.
 */
export function loadGame(
  project: Project,
  findings: Findings,
  sources: ContentSource[] = contentSourcesOf(project),
  textOf?: (file: SourceFile) => Uint8Array | undefined,
): Game {
  const loader = new ScriptLoader();
  const schema = loadSchema(project, loader, findings);
  const parser = new ConfigParser();
  const catalog = new Catalog(schema, project.profile().features, parser);
  for (const source of sources) {
    const { name } = source.file;
    try {
      catalog.add(
        name,
        textOf?.(source.file) ?? readSource(source.file, LIMITS.textBytes),
        source,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      findings.reportUnreadable(settingsRule.id, name, error);
      catalog.doubtfulNames.add(stemOf(name));
    }
  }
  linkParents(catalog);

  const maps = new MapReader(catalog, parser);
  const gaps = gapsOf(project);
  const scriptsOf = (list: () => SourceFile[]) =>
    loader.scriptsOf(list, () => gaps.function ??= "a script cannot be read");
  // Without a project, the configured names have nothing to be looked up in.
  const config = project.file === undefined ? {} : project.config;
  const ground = { root: project.root, schema, catalog, gaps, scriptsOf };
  const { sets, emptySets } = loadSets(config.sets ?? {}, ground);
  const listed = resolveReferences(config.references ?? [], sets, schema);
  const linked = config.entries && resolveEntries(config.entries, catalog);
  return {
    config: project.config,
    profile: project.profile(),
    directionCount: project.directionCount,
    allowsRepeatedParents: allowsRepeatedParents(catalog, project.settings),
    schema,
    symbols: parser.symbols,
    catalog,
    maps,
    resources: resourcesOf(project),
    scripts: scriptsOf(() => scriptFilesOf(project, "AngelScript")),
    references: listed.references,
    emptySets,
    entries: linked?.entries,
    unmatched: [...listed.unmatched, ...linked?.unmatched ?? []],
    entrancesOf: entranceFinder(linked?.entries, catalog, maps),
    gaps,
  };
}

function scriptFilesOf({ packs }: Project, baker: string): SourceFile[] {
  return packs.filter((pack) => pack.has(baker)).flatMap((pack) =>
    pack.filesEndingIn(["fos"])
  );
}

function loadSchema(
  project: Project,
  loader: ScriptLoader,
  findings: Findings,
): Schema {
  const profile = project.profile();
  const faults = [...profile.faults];
  const scripts = scriptFilesOf(project, "Metadata")
    .sort((a, b) => compareText(a.path, b.path))
    .flatMap((file) => {
      try {
        return loader.read(file);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const span = new SourceText(file.name, new Uint8Array()).span(0);
        faults.push({ span, message: error.message });
        return [];
      }
    });
  const declared = readScriptTags(scripts, faults);
  const schema = buildSchema(profile.declarations, declared, faults);
  const lacking = ENGINE_TYPES.find((name) => !schema.types.has(name));
  if (lacking) {
    throw new RunError(`The Engine checkout declares no ${lacking} entity`);
  }
  for (const { span, message, hint } of faults) {
    const at = span ?? project.file ?? "";
    findings.report(schemaRule, { at, message, hint, unbakeable: true });
  }
  return schema;
}

function resourcesOf({ packs, settings }: Project): Resources {
  const listNames = () => {
    const names = new Set<string>();
    for (const pack of packs) {
      for (const { output } of fileJobsOf(pack, settings)) names.add(output);
    }
    return names;
  };
  const isLeftToEngine = (name: string) =>
    packs.some((pack) => {
      const mayBake = pack.settings.bakers.some((b) =>
        !KNOWN_BAKERS.includes(b)
      ) ||
        (pack.has("Effect") && extensionOf(name) === "fofx");
      return mayBake && pack.files.has(name);
    });
  return new Resources(listNames, isLeftToEngine);
}

function gapsOf({ file, packs }: Project): Game["gaps"] {
  const gap = (...bakers: string[]) => {
    if (file === undefined) return "there is no project";
    const isShort = (pack: Pack) =>
      bakers.some((baker) => pack.has(baker)) && !pack.isComplete;
    return packs.some(isShort)
      ? "an input that may hold them is absent"
      : undefined;
  };
  return {
    resource: gap("Image", "RawCopy"),
    prototype: gap("Proto"),
    property: gap("Metadata"),
    function: gap("AngelScript") ?? foreignScriptsOf(packs),
  };
}

/** Why a function that no `.fos` file declares may still exist. */
function foreignScriptsOf(packs: Pack[]): string | undefined {
  const hasCSharp = packs.some((pack) =>
    pack.settings.bakers.some((baker) => C_SHARP_BAKER.test(baker)) ||
    ((pack.has("Metadata") || pack.has("AngelScript")) &&
      pack.filesEndingIn(["cs"]).length > 0)
  );
  if (hasCSharp) {
    return "the project has C# scripts, which fobake does not read";
  }
  return packs.some((pack) => pack.has("AngelScript"))
    ? undefined
    : "no pack has the AngelScript baker";
}
