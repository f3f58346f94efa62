// What the paths given to `check` stand for.
import { dirname } from "node:path";
import {
  listFolder,
  nameWithin,
  type SourceFile,
  statOf,
} from "../project/disk.ts";
import type { Project } from "../project/project.ts";
import { IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { extensionOf } from "../syntax/paths.ts";
import type { Selection } from "./run.ts";

/** What games call their prototype and map files, for when no project says. */
const USUAL_EXTENSIONS = ["fopro", "foloc", "fomap", "focr", "foitem"];

/** The selection for these locations, and the names of those that hold no input. */
export function selectPaths(
  project: Project,
  locations: string[],
): { selection: Selection; unused: string[] } {
  const { root, file: mainFile, packs } = project;
  const names = locations.map((location) => nameWithin(root, location));
  if (mainFile && names.some((name) => name === "" || name === mainFile)) {
    return { selection: { packs }, unused: [] };
  }

  const contentExtensions = mainFile
    ? project.settings.prototypeExtensions
    : USUAL_EXTENSIONS;
  const extraContent = new Map<string, SourceFile>();
  const images = new Set<string>();
  const imageFolders = new Set<string>();
  const unused: string[] = [];
  const packed = packedNames(project);
  locations.forEach((location, index) => {
    const name = names[index];
    if (packed.has(name)) return;
    const isFolder = statOf(location)?.isDirectory;
    const files = isFolder
      ? listFolder(root, location)
      : [{ path: name, name, location }];
    let isUsed = false;
    for (const file of files) {
      const extension = extensionOf(file.name);
      if (contentExtensions.includes(extension)) {
        extraContent.set(file.name, file);
      } else if (IMAGE_EXTENSIONS.includes(extension)) {
        images.add(file.name);
        imageFolders.add(isFolder ? location : dirname(location));
      } else continue;
      isUsed = true;
    }
    if (!isUsed) unused.push(name || ".");
  });

  const chosen = new Set(names);
  const selection: Selection = {
    packs,
    includes: (file) =>
      chosen.has("") || ancestry(file).some((n) => chosen.has(n)),
    extraContent: [...extraContent.values()],
    extraImages: {
      paths: [...images],
      files: [...imageFolders].flatMap((folder) => listFolder(root, folder))
        .map((file) => ({ ...file, path: file.name })),
    },
  };
  return { selection, unused };
}

/** A file's name, and those of the folders and the archive that hold it. */
function ancestry(name: string): string[] {
  const names = [name];
  for (let end = name.length; (end = name.lastIndexOf("/", end - 1)) > 0;) {
    names.push(name.slice(0, end));
  }
  return names;
}

/** The `ancestry` of every file that a pack reads and fobake checks. */
function packedNames({ packs }: Project): Set<string> {
  const names = new Set<string>();
  const bakers = ["Proto", "Map", "Metadata", "Image", "RawCopy"];
  for (const pack of packs) {
    if (!bakers.some((baker) => pack.has(baker))) continue;
    for (const { name } of pack.files.values()) {
      for (const holder of ancestry(name)) names.add(holder);
    }
  }
  return names;
}
