import type { Findings } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { entranceFinder, resolveEntries } from "../game/entrances.ts";
import type { Game } from "../game/game.ts";
import { resolveReferences } from "../game/references.ts";
import { Resources } from "../game/resources.ts";
import { LIMITS } from "../limits.ts";
import { MapReader } from "../maps/map_reader.ts";
import { fileJobsOf } from "../pipeline/file_jobs.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import { ABSENT_INPUT, type Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { Catalog } from "../prototypes/catalog.ts";
import {
  allowsRepeatedParents,
  linkParents,
} from "../prototypes/inheritance.ts";
import { settings as settingsRule } from "../rules/project/settings.ts";
import type { Tags } from "../schema/declarations.ts";
import { Bindings } from "../scripts/bindings.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf, stemOf } from "../syntax/paths.ts";
import { loadSchema, reportTagFaults, scriptFilesOf } from "./load_schema.ts";
import { loadSets } from "./load_sets.ts";
import { ScriptLoader } from "./script_loader.ts";

/** The bakers whose outputs no `Resource` property names, or fobake lists itself. */
// deno-fmt-ignore
const KNOWN_BAKERS = [
  "Image", "RawCopy", "Proto", "Map", "Metadata", "AngelScript", "Config",
  "Text", "ProtoText", "Effect",
];
const C_SHARP_BAKER = /Mono|Managed|CSharp/;

/** A prototype or map file, and the packs that bake it. */
export interface ContentSource {
  file: SourceFile;
  prototypePacks: string[];
  mapPacks: string[];
}

/** What an earlier bake knows of the game's files. */
export interface KeptSources {
  tags?: Tags;
  /** As `Bindings` takes them. */
  bindings?: string[];
  /** A file's text, where it need not be read. */
  textOf(file: SourceFile): Uint8Array | undefined;
  /** What a file declares, as `Catalog.defer` takes it, where it may be put off. */
  idsOf(file: SourceFile): string[] | undefined;
}

/** The prototype and map files of every pack, in path order. */
export function contentSourcesOf(project: Project): ContentSource[] {
  const sources = new Map<string, ContentSource>();
  for (const pack of project.packs) {
    if (!pack.hasContent) continue;
    // Thousands of files have the same packs, and share the lists of them.
    const prototypePacks = pack.has("Proto") ? [pack.name] : [];
    const mapPacks = pack.has("Map") ? [pack.name] : [];
    pack.filesEndingIn(project.settings.prototypeExtensions).forEach((file) => {
      const known = sources.get(file.name);
      if (known === undefined) {
        sources.set(file.name, { file, prototypePacks, mapPacks });
      } else {
        known.prototypePacks = known.prototypePacks.concat(prototypePacks);
        known.mapPacks = known.mapPacks.concat(mapPacks);
      }
    });
  }
  return [...sources.keys()].sort().map((name) => sources.get(name)!);
}

/**
 * Reads a project's schema and declares its prototypes. Their lines, and the
 * placements of its maps, are read when something asks for them.
 *
 * @param findings Takes the faults of tags, and the files that cannot be read.
 */
export function loadGame(
  project: Project,
  findings: Findings,
  sources: ContentSource[] = contentSourcesOf(project),
  kept?: KeptSources,
): Game {
  const loader = new ScriptLoader();
  const { schema, tags, gap } = loadSchema(project, loader, kept?.tags);
  reportTagFaults(project, schema.faults, findings);
  const parser = new ConfigParser();
  const catalog = new Catalog(schema, project.profile().features, parser);
  sources.forEach((source) => {
    const { name } = source.file;
    const ids = kept?.idsOf(source.file);
    const add = () =>
      catalog.add(
        name,
        kept?.textOf(source.file) ?? readSource(source.file, LIMITS.textBytes),
        source,
      );
    try {
      if (ids) catalog.defer(ids, add);
      else add();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      findings.reportUnreadable(settingsRule.id, name, error);
      catalog.doubtfulNames.add(stemOf(name));
    }
  });
  linkParents(catalog, catalog.addedFiles.flatMap((file) => file.prototypes));

  const maps = new MapReader(catalog, parser);
  const gaps = gapsOf(project, gap);
  const scriptsOf = (list: () => SourceFile[]) =>
    loader.scriptsOf(list, () => gaps.function ??= "a script cannot be read");
  const scripts = scriptsOf(() => scriptFilesOf(project, "AngelScript"));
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
    tags,
    schema,
    symbols: parser.symbols,
    catalog,
    maps,
    resources: resourcesOf(project),
    scripts,
    bindings: new Bindings(scripts, kept?.bindings),
    references: listed.references,
    emptySets,
    configName: project.configName,
    entries: linked?.entries,
    unmatched: [...listed.unmatched, ...linked?.unmatched ?? []],
    entrancesOf: entranceFinder(linked?.entries, catalog, maps),
    gaps,
  };
}

function resourcesOf({ packs, settings }: Project): Resources {
  const listNames = () =>
    new Set(
      packs.flatMap((pack) => fileJobsOf(pack, settings))
        .map(({ output }) => output),
    );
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

/** @param tags Why some tags are out of sight, if they are. */
function gapsOf(
  { file, packs, settingsFaults }: Project,
  tags?: string,
): Game["gaps"] {
  const gap = (...bakers: string[]) => {
    if (file === undefined) return "there is no project";
    if (settingsFaults.length > 0) return `${file} has an error`;
    const isShort = (pack: Pack) =>
      bakers.some((baker) => pack.has(baker)) && !pack.isComplete;
    return packs.some(isShort) ? ABSENT_INPUT : undefined;
  };
  return {
    resource: gap("Image", "RawCopy"),
    // A tag can make any id the former name of a prototype.
    prototype: gap("Proto", "Metadata") ?? tags,
    property: gap("Metadata") ?? tags,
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
