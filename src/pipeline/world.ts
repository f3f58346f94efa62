// What a game is loaded from, other than its prototype and map files.
import { digestOfText } from "../core/digest.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Project } from "../project/project.ts";
import { setSourcesOf } from "../project/set_sources.ts";

/** Its scripts, the engine's sources, and the files of its sets of names. */
export function supportingFilesOf(project: Project): SourceFile[] {
  const scripts = project.packs
    .filter((pack) => pack.has("Metadata") || pack.has("AngelScript"))
    .flatMap((pack) => pack.filesEndingIn(["fos"]));
  return [...scripts, ...project.engineFiles(), ...setSourcesOf(project)];
}

/** Changes when any pack gains or loses a file, or an input. */
export function describeListings({ packs }: Project): string {
  const listings = new Set(packs.flatMap(({ listings }) => listings));
  return Array.from(listings, ({ name, files, error }) => {
    const paths = files.map(({ path }) => path).join("\n");
    return `${name} ${error?.message} ${digestOfText(paths)}`;
  }).join("\n");
}
