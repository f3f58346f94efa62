// What a game is loaded from, other than its prototype and map files.
import { digestOfText } from "../core/digest.ts";
import type { SourceFile } from "../project/disk.ts";
import type { InputListing } from "../project/pack.ts";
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
  return Array.from(
    new Set(packs.flatMap(({ listings }) => listings)),
    describeListing,
  ).join("\n");
}

const descriptions = new WeakMap<InputListing, string>();

/** Changes when a folder or archive gains or loses a file. */
export function describeListing(listing: InputListing): string {
  let description = descriptions.get(listing);
  if (description === undefined) {
    const paths = digestOfText(
      listing.files.map(({ path }) => path).join("\n"),
    );
    descriptions.set(
      listing,
      description = `${listing.name} ${listing.error?.message} ${paths}`,
    );
  }
  return description;
}
