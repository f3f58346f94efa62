// Finds SkookumScript's files. Every check runs this, so it loads no reader.
import { basename, dirname } from "node:path";
import { Folder, upwardFrom } from "../project/folder.ts";
import {
  isIdCandidate,
  isMetaFile,
  isProjectIni,
  isScript,
  ROOT_CLASS,
} from "./file_names.ts";

export interface FoundFile {
  folder: Folder;
  name: string;
}

/** What a path holds of SkookumScript. */
export interface Sources {
  inis: FoundFile[];
  /** Folders with a child `Object`, which are one project if there is no ini. */
  overlays: Folder[];
  /** Every id file found, and any script or meta file that was asked for by name. */
  files: FoundFile[];
  /** Only the findings of `files` are wanted, not those of their projects. */
  isNarrow?: boolean;
}

export function hasProject({ inis, overlays }: Sources): boolean {
  return inis.length + overlays.length > 0;
}

export function isEmpty(sources: Sources): boolean {
  return !hasProject(sources) && sources.files.length === 0;
}

/** @param folders Parents first. */
export function sourcesIn(folders: Iterable<Folder>): Sources {
  const sources: Sources = { inis: [], overlays: [], files: [] };
  const tops = new Set<string>();
  for (const folder of folders) {
    for (const name of folder.files) {
      if (isProjectIni(name)) sources.inis.push({ folder, name });
      else if (isIdCandidate(name)) sources.files.push({ folder, name });
    }
    const top = folder.folders.find(({ name }) => name === ROOT_CLASS);
    if (top === undefined) continue;
    if ([...upwardFrom(folder.location)].some((up) => tops.has(up))) continue;
    tops.add(top.location);
    sources.overlays.push(folder);
  }
  // `Object` is a common name: alone, it does not make a folder an overlay.
  const { overlays, files } = sources;
  const isSkookum = files.length > 0 || overlays.some(holdsSkookumScript);
  return isSkookum ? sources : { ...sources, overlays: [] };
}

function holdsSkookumScript({ folders }: Folder): boolean {
  const top = folders.find(({ name }) => name === ROOT_CLASS)!;
  for (const { files } of top.walk()) {
    if (files.some(isSkookumFile)) return true;
  }
  return false;
}

export function isSkookumFile(name: string): boolean {
  return isIdCandidate(name) || isScript(name) || isMetaFile(name) ||
    isProjectIni(name);
}

/**
 * For a file given by name. An id file stands alone, and an ini is its project;
 * a script or a meta file has the project of the nearest ini above it.
 */
export function sourcesOfFile(location: string): Sources {
  const file = {
    folder: Folder.at(dirname(location))!,
    name: basename(location),
  };
  if (isProjectIni(file.name)) return { inis: [file], overlays: [], files: [] };
  const inis = isIdCandidate(file.name) ? [] : inisAbove(location);
  return { inis, overlays: [], files: [file], isNarrow: true };
}

/**
 * For a folder inside a project, such as a class's: its files, as if each were named.
 *
 * @param folders That folder and those below it, parents first.
 */
export function sourcesOfPart(folders: Folder[]): Sources | undefined {
  const files = folders.flatMap((folder) =>
    folder.files.filter(isSkookumFile).map((name) => ({ folder, name }))
  );
  if (files.every(({ name }) => isIdCandidate(name))) return undefined;
  const { location } = folders[0], inis = inisAbove(location);
  const isClass = [...upwardFrom(location)]
    .some((above) => basename(above) === ROOT_CLASS);
  if (inis.length === 0 && !isClass) return undefined;
  return { inis, overlays: [], files, isNarrow: true };
}

/** Joins files of the same projects, so that those are read once. */
export function joinNarrow(all: Sources[]): Sources[] {
  const keyOf = (sources: Sources) =>
    sources.isNarrow ? sources.inis[0]?.folder.real : sources;
  return Array.from(Map.groupBy(all, keyOf).values(), (group) => ({
    ...group[0],
    files: group.flatMap(({ files }) => files),
  }));
}

function inisAbove(location: string): FoundFile[] {
  for (const above of upwardFrom(dirname(location))) {
    const folder = Folder.at(above)!;
    const names = folder.files.filter(isProjectIni);
    if (names.length > 0) return names.map((name) => ({ folder, name }));
  }
  return [];
}
