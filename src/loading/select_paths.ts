// What the paths given to a command stand for within one project.
import type { Selection } from "../pipeline/run.ts";
import {
  listFolder,
  nameWithin,
  type SourceFile,
  statOf,
} from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { USUAL_EXTENSIONS } from "../rules/project/extensions.ts";
import { IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { extensionOf, folderOf } from "../syntax/paths.ts";
import { withSurroundings } from "./loose_images.ts";

/** The selection for these locations, and the names of those that hold no input. */
export function selectPaths(
  project: Project,
  locations: string[],
): { selection: Selection; unused: string[] } {
  const { root, file: mainFile, packs } = project;
  const chosen = new Set(
    locations.map((location) => nameWithin(root, location)),
  );
  if (mainFile && (chosen.has("") || chosen.has(mainFile))) {
    return { selection: { packs }, unused: [] };
  }

  const extraContent = new Map<string, SourceFile>();
  const images = new Map<string, SourceFile>();
  const unused: string[] = [];
  const packed = packedAmong(project, chosen);
  for (const location of locations) {
    const name = nameWithin(root, location);
    if (packed.has(name)) continue;
    // A link inside the project can be another name for what a pack has.
    const real = mainFile &&
      nameWithin(Deno.realPathSync(root), Deno.realPathSync(location));
    if (
      real && real !== name && packedAmong(project, new Set([real])).size > 0
    ) {
      chosen.add(real);
      continue;
    }
    const files = statOf(location)?.isDirectory
      ? listFolder(root, location)
      : [{ path: name, name, location }];
    let isUsed = false;
    for (const file of files) {
      const kind = kindOf(project, file);
      if (kind === undefined) continue;
      (kind === "content" ? extraContent : images).set(file.name, file);
      isUsed = true;
    }
    if (!isUsed) unused.push(name || ".");
  }

  const selection: Selection = {
    packs,
    includes: chosen.has("") ? () => true : withinAny(chosen),
    extraContent: [...extraContent.values()],
    ...images.size > 0 &&
      { extraImages: withSurroundings(project, [...images.values()]) },
  };
  return { selection, unused };
}

/** Whether a folder is the project's own, or holds a file that a pack has. */
export function isCovered(project: Project, location: string): boolean {
  const name = nameWithin(project.root, location);
  return project.file !== undefined &&
    (name === "" || packedAmong(project, new Set([name])).size > 0);
}

function kindOf({ file, settings }: Project, { name }: SourceFile) {
  const extension = extensionOf(name);
  const content = file ? settings.prototypeExtensions : USUAL_EXTENSIONS;
  if (content.includes(extension)) return "content";
  return IMAGE_EXTENSIONS.includes(extension) ? "image" : undefined;
}

/** A file's name, and those of the folders and the archive that hold it. */
function ancestry(name: string): string[] {
  const names = [name];
  for (let end = name.length; (end = name.lastIndexOf("/", end - 1)) > 0;) {
    names.push(name.slice(0, end));
  }
  return names;
}

/** Tells whether a file is among `names` or lies in one. Files come folder by folder. */
function withinAny(names: Set<string>): (file: string) => boolean {
  let lastFolder = "", isFolderWithin = false;
  return (file) => {
    const folder = folderOf(file);
    if (folder !== lastFolder) {
      lastFolder = folder;
      isFolderWithin = ancestry(file).slice(1).some((name) => names.has(name));
    }
    return isFolderWithin || names.has(file);
  };
}

/** Those of the names that are, or hold, a file that is checked with its pack. */
function packedAmong(project: Project, names: Set<string>): Set<string> {
  const packed = new Set<string>();
  const holders = new Set([...names].flatMap(ancestry));
  const isNear = ({ name }: { name: string }) =>
    name === "" || holders.has(name) ||
    ancestry(name).some((n) => names.has(n));
  for (const pack of project.packs) {
    const kinds = kindsReadBy(pack);
    if (kinds.size === 0 || !pack.listings.some(isNear)) continue;
    for (const file of pack.files.values()) {
      for (const name of ancestry(file.name)) {
        if (names.has(name) && kinds.has(kindOf(project, file))) {
          packed.add(name);
        }
      }
      if (packed.size === names.size) return packed;
    }
  }
  return packed;
}

/** The kinds of file that a pack's bakers read; `undefined` stands for all others. */
function kindsReadBy(pack: Pack): Set<ReturnType<typeof kindOf>> {
  const kinds = new Set<ReturnType<typeof kindOf>>();
  if (pack.hasContent) kinds.add("content");
  if (pack.has("Image")) kinds.add("image");
  if (["Metadata", "Image", "RawCopy"].some((baker) => pack.has(baker))) {
    kinds.add(undefined);
  }
  return kinds;
}
