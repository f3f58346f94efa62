// The folders that must be watched to learn of every change to some trees and files.
import { basename, dirname, join, resolve, sep } from "node:path";
import { isSystemError, isWithin, realLocationOf, statOf } from "./disk.ts";
import { upwardFrom } from "./folder.ts";

/** A folder to watch, by its real location: all below it, or only its own entries. */
export interface WatchedFolder {
  location: string;
  isRecursive: boolean;
}

export interface WatchPlan {
  folders: WatchedFolder[];
  /** The files, links and folders that they hold, as `ownLocationOf` gives them. */
  entries: Set<string>;
}

/** No system follows a longer chain of links. */
const MOST_LINKS = 40;

/** With the links among its folders resolved, and not itself, if it is one. */
export function ownLocationOf(location: string): string {
  return join(realLocationOf(dirname(location)), basename(location));
}

/** `undefined` if the folder cannot be listed. */
export function entriesOf(folder: string): Deno.DirEntry[] | undefined {
  try {
    return [...Deno.readDirSync(folder)];
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}

/** Neither the trees nor the files need exist. Links among them are followed. */
export function planWatch(
  root: string,
  wanted: { trees: string[]; files: string[] },
): WatchPlan {
  const entries = new Set<string>(), walked = new Set<string>();
  // A set's loop also meets what is added on the way.
  const trees = new Set(wanted.trees.map(realLocationOf));
  const named = new Set([...wanted.trees, ...wanted.files]);
  const walk = (folder: string) => {
    if (walked.has(folder)) return;
    walked.add(folder);
    for (const { name, isDirectory, isSymlink } of entriesOf(folder) ?? []) {
      const location = folder + sep + name;
      entries.add(location);
      if (/^[.~]/.test(name)) continue;
      if (isDirectory) walk(location);
      if (!isSymlink) continue;
      named.add(location);
      const real = realLocationOf(location);
      const isTree = statOf(real)?.isDirectory && !isWithin(real, folder);
      if (isTree) trees.add(real);
    }
  };
  for (const tree of trees) walk(tree);

  const holders = new Set([realLocationOf(root)]);
  const parents = [...named].flatMap(linkChainOf).map(dirname);
  for (const parent of new Set(parents)) {
    // The nearest folder that exists tells when an absent one is made, and those
    // above it when it is replaced.
    const above = [...upwardFrom(parent)]
      .filter((folder) => statOf(folder)?.isDirectory)
      .filter((folder, index) => index === 0 || isWithin(root, folder));
    for (const folder of above) holders.add(realLocationOf(folder));
  }
  const plain = [...holders].filter((holder) => !walked.has(holder));
  for (const holder of plain) {
    entries.add(holder);
    for (const { name } of entriesOf(holder) ?? []) {
      entries.add(join(holder, name));
    }
  }
  return {
    folders: [
      ...[...trees].map((location) => ({ location, isRecursive: true })),
      ...plain.map((location) => ({ location, isRecursive: false })),
    ],
    entries,
  };
}

/** The location, and each that it leads to if it is a link, even a broken one. */
function linkChainOf(location: string): string[] {
  const chain = [location];
  try {
    while (chain.length < MOST_LINKS && Deno.lstatSync(location).isSymlink) {
      const from = realLocationOf(dirname(location));
      chain.push(location = resolve(from, Deno.readLinkSync(location)));
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
  return chain;
}
