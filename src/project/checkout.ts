// Reads a profile from the engine's sources.
import { join } from "node:path";
import { SourceText } from "../diagnostics/source_text.ts";
import type { TagFault } from "../schema/declarations.ts";
import { readEngineTags } from "../schema/engine_tags.ts";
import { NO_FEATURES } from "../schema/features.ts";
import type { Profile } from "../schema/profile.ts";
import { listFolder, readIfPresent, statOf } from "./disk.ts";

/** The folders of `Source` whose headers declare types and properties. */
const TAGGED_FOLDERS = ["Essentials", "Common", "Frontend", "Client", "Server"];
/** A game's own native source, as its `AddEngineSources` lists it. */
const EXTENSION =
  /\b(?:COMMON|SERVER|CLIENT|MAPPER)\s+"?([\w./-]+\.(?:h|cpp))/g;

/** An empty `Engine/`, as a clone without submodules has, is no checkout. */
export function isCheckout(engine: string): boolean {
  return statOf(join(engine, "Source/Common/EntityProperties.h")) !== undefined;
}

/** @param cmakeLists The text of the game's `CMakeLists.txt`. */
export function readCheckout(
  root: string,
  engine: string,
  cmakeLists = "",
): Profile {
  const headers = TAGGED_FOLDERS
    .map((folder) => join(engine, "Source", folder))
    .filter((folder) => statOf(folder)?.isDirectory)
    .flatMap((folder) => listFolder(root, folder))
    .filter(({ path }) => path.endsWith(".h"));
  const extensions = Array.from(
    cmakeLists.matchAll(EXTENSION),
    ([, name]) => ({ name, location: join(root, name) }),
  );
  const sources = [...headers, ...extensions].flatMap(({ name, location }) => {
    const bytes = readIfPresent(location);
    return bytes ? [new SourceText(name, bytes)] : [];
  });
  const faults: TagFault[] = [];
  const declarations = readEngineTags(sources, faults);
  return { name: "checkout", declarations, features: NO_FEATURES, faults };
}
