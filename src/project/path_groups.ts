// Which project each of the paths given to a command belongs to.
import { basename, dirname, join, relative, resolve } from "node:path";
import { CONFIG_NAME } from "./config.ts";
import { absoluteOf, isWithin, realLocationOf, statOf } from "./disk.ts";
import { Folder, upwardFrom } from "./folder.ts";
import { findProject, isMainFile } from "./project.ts";

/** Paths that are checked together. */
export interface PathGroup {
  /** The folder that files are named from, and that holds the `fobake.json`. */
  root: string;
  /** The `.fomain` in `root`; absent for what lies in no FOnline project. */
  file?: string;
  /** Absolute. */
  locations: string[];
  /** By folder, what the search for projects in it found. A project's root has none. */
  searches: Map<string, Search>;
}

export interface Search {
  /** All that lie outside the projects found, parents first. */
  folders: Folder[];
  mainFiles: string[];
}

/** @throws {RunError} If a path does not exist. */
export function groupPaths(paths: string[]): PathGroup[] {
  const games = new Map<string, PathGroup>();
  const outside: string[] = [];
  const searches = new Map<string, Search>();
  /** Gives the location as its group spells it: links lead to a project many ways. */
  const addToGame = (mainFile: string, location: string) => {
    const root = dirname(mainFile), file = basename(mainFile);
    const key = join(Deno.realPathSync(root), file);
    if (!games.has(key)) {
      games.set(key, { root, file, locations: [], searches });
    }
    const group = games.get(key)!;
    group.locations.push(join(group.root, relative(root, location)));
    return group.locations.at(-1)!;
  };

  for (const path of new Set(paths)) {
    const { target, mainFile } = locate(path);
    const location = mainFile ? addToGame(mainFile, target) : target;
    if (!mainFile) outside.push(location);
    const folder = Folder.at(location);
    if (!folder || (mainFile && folder.files.some(isMainFile))) continue;
    searches.set(location, search(folder));
    for (const inner of searches.get(location)!.mainFiles) {
      addToGame(inner, inner);
    }
  }
  const loose = Array.from(
    Map.groupBy(outside, configFolderOf),
    ([root, locations]) => ({
      root: root ?? commonFolderOf(locations),
      locations,
      searches,
    }),
  );
  return [...games.values(), ...loose];
}

/** Tells the files, as diagnostics name them, that a group's paths take in. */
export function coverageOf(
  { root, file, locations }: PathGroup,
): (name: string) => boolean {
  // The whole of a project is also what its packs have outside its folder.
  const whole = [root, file && join(root, file)];
  if (locations.some((location) => whole.includes(location))) return () => true;
  const realRoot = realLocationOf(root);
  const holders = locations.flatMap((location) => [
    location,
    resolve(root, relative(realRoot, realLocationOf(location))),
  ]);
  return (name) =>
    holders.some((holder) => isWithin(holder, resolve(root, name)));
}

/** A link in no project stands for its target, if that is in one. */
function locate(path: string): { target: string; mainFile?: string } {
  const location = absoluteOf(path), mainFile = findProject(path);
  const real = mainFile ? location : Deno.realPathSync(location);
  const linkedTo = real !== location && findProject(real);
  return linkedTo
    ? { target: real, mainFile: linkedTo }
    : { target: location, mainFile };
}

/** Walks a folder as far as the FOnline projects in it, and not into `skipped`. */
export function search(top: Folder, skipped: string[] = []): Search {
  const mainFiles: string[] = [];
  const folders = [...top.walk((folder) => {
    const { location } = folder;
    if (skipped.includes(location)) return false;
    const names = folder.files.filter(isMainFile);
    for (const name of names) mainFiles.push(join(location, name));
    return names.length === 0;
  })];
  return { folders, mainFiles: mainFiles.sort() };
}

function ownFolderOf(location: string): string {
  return statOf(location)?.isDirectory ? location : dirname(location);
}

function configFolderOf(location: string): string | undefined {
  return [...upwardFrom(ownFolderOf(location))]
    .find((folder) => statOf(join(folder, CONFIG_NAME))?.isFile);
}

function commonFolderOf(locations: string[]): string {
  const first = ownFolderOf(locations[0]);
  return [...upwardFrom(first)].find((folder) =>
    locations.every((location) => isWithin(folder, location))
  ) ?? first;
}
