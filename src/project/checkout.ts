// Reads a profile from the engine's sources.
import { join } from "node:path";
import { SourceText } from "../diagnostics/source_text.ts";
import type { TagFault } from "../schema/declarations.ts";
import { readEngineTags } from "../schema/engine_tags.ts";
import { probeObstacles } from "../schema/obstacles.ts";
import {
  isOptionOn,
  PROBED,
  probeFeatures,
  probeMarker,
} from "../schema/probes.ts";
import { completeDeclarations, type Profile } from "../schema/profile.ts";
import {
  listFolder,
  nameWithin,
  readOptional,
  type SourceFile,
  statOf,
  unlessAbsent,
} from "./disk.ts";

/** The folders of `Source` whose headers declare types and properties. */
const TAGGED_FOLDERS = ["Essentials", "Common", "Frontend", "Client", "Server"];
/** A game's own native source, as its `AddEngineSources` lists it. */
const EXTENSION =
  /\b(?:COMMON|SERVER|CLIENT|MAPPER)\s+"?([\w./-]+\.(?:h|cpp))/g;
const PRESETS = "CMakePresets.json";

const decoder = new TextDecoder();

/** An empty `Engine/`, as a clone without submodules has, is no checkout. */
export function isCheckout(engine: string): boolean {
  const header = join(engine, PROBED.entityProperties);
  return unlessAbsent(Deno.statSync, header) !== undefined;
}

/**
 * Probes a checkout. Its headers are read only when their tags are asked for.
 *
 * @param cmakeLists The text of the game's `CMakeLists.txt`.
 */
export function readCheckout(
  root: string,
  engine: string,
  cmakeLists = "",
): Profile {
  const texts = new Map<string, string | undefined>();
  const read = (path: string) => {
    if (!texts.has(path)) texts.set(path, textAt(join(engine, path)));
    return texts.get(path);
  };
  const cmake = `${cmakeLists}\n${textAt(join(root, PRESETS)) ?? ""}`;
  const features = probeFeatures(read);

  let tags: Pick<Profile, "declarations" | "faults"> | undefined;
  const readTags = () => {
    const sources = taggedFiles(root, engine, cmakeLists).flatMap((file) => {
      const bytes = readOptional(file.location);
      return bytes ? [new SourceText(file.name, bytes)] : [];
    });
    const faults: TagFault[] = [];
    const tagged = readEngineTags(sources, faults);
    return { declarations: completeDeclarations(tagged, features), faults };
  };
  return {
    name: "checkout",
    get declarations() {
      return (tags ??= readTags()).declarations;
    },
    get faults() {
      return (tags ??= readTags()).faults;
    },
    features,
    obstacles: probeObstacles(read, cmake),
    marker: probeMarker(read),
    hasOption: (name) => isOptionOn(cmake, name),
  };
}

/**
 * Every file that `readCheckout`, given the same arguments, depends on, whether
 * it is there or not. A header that appears makes the list longer.
 */
export function checkoutFiles(
  root: string,
  engine: string,
  cmakeLists = "",
): SourceFile[] {
  const files = [
    ...taggedFiles(root, engine, cmakeLists),
    ...Object.values(PROBED).map((path) => fileAt(root, join(engine, path))),
    ...["CMakeLists.txt", PRESETS].map((name) =>
      fileAt(root, join(root, name))
    ),
  ];
  return [...new Map(files.map((file) => [file.name, file])).values()];
}

function taggedFiles(
  root: string,
  engine: string,
  cmakeLists: string,
): SourceFile[] {
  const headers = TAGGED_FOLDERS
    .map((folder) => join(engine, "Source", folder))
    .filter((folder) => statOf(folder)?.isDirectory)
    .flatMap((folder) =>
      unlessAbsent((at) => listFolder(root, at), folder) ?? []
    )
    .filter(({ path }) => path.endsWith(".h"));
  const extensions = Array.from(
    cmakeLists.matchAll(EXTENSION),
    ([, name]) => fileAt(root, join(root, name)),
  );
  return [...headers, ...extensions];
}

function fileAt(root: string, location: string): SourceFile {
  const name = nameWithin(root, location);
  return { path: name, name, location };
}

function textAt(location: string): string | undefined {
  const bytes = readOptional(location);
  return bytes && decoder.decode(bytes);
}
