import { basename, dirname, join, resolve, sep } from "node:path";
import { describeSystemError, isSystemError, statOf } from "./disk.ts";

/** Tools' own folders, which are large and hold nobody's content. */
const NEVER_SEARCHED = [".git", ".hg", ".svn", "node_modules"];

interface Listing {
  files: string[];
  folders: Folder[];
  error?: string;
}

/** A folder on disk, listed when first asked and only once. Links are followed. */
export class Folder {
  #listing?: Listing;

  /** @param real Where it is with every link resolved: its identity. */
  private constructor(
    readonly location: string,
    readonly name: string,
    readonly real: string,
  ) {}

  /** `undefined` if no folder is there. */
  static at(location: string): Folder | undefined {
    return statOf(location)?.isDirectory
      ? new Folder(location, basename(location), Deno.realPathSync(location))
      : undefined;
  }

  /** Sorted names. A broken link is among them, so that reading it reports it. */
  get files(): string[] {
    return this.#list().files;
  }

  /** Sorted by name. */
  get folders(): Folder[] {
    return this.#list().folders;
  }

  /** Why it could not be listed. */
  get error(): string | undefined {
    return this.#list().error;
  }

  /** The folder at a path as Windows reads it: either slash, and any letter case. */
  find(path: string): Folder | undefined {
    const slashed = path.replaceAll("\\", "/");
    if (slashed.includes("\0")) return undefined;
    return findInAnyCase(resolve(this.location, slashed));
  }

  /** This folder and those below it, each once, parents first and in name order. */
  *walk(
    enters: (folder: Folder, parent: Folder) => boolean = () => true,
  ): Generator<Folder> {
    const seen = new Set<string>();
    const waiting: Folder[] = [this];
    for (let folder; (folder = waiting.pop());) {
      if (seen.has(folder.real)) continue;
      seen.add(folder.real);
      yield folder;
      for (const child of folder.folders.toReversed()) {
        // A link to a folder further up would widen the walk to all of that.
        const leadsUp = folder.real.startsWith(join(child.real, sep));
        if (leadsUp || NEVER_SEARCHED.includes(child.name)) continue;
        if (enters(child, folder)) waiting.push(child);
      }
    }
  }

  #list(): Listing {
    if (this.#listing) return this.#listing;
    const files: string[] = [], folders: Folder[] = [];
    try {
      for (const entry of Deno.readDirSync(this.location)) {
        const { name, isSymlink } = entry;
        const target = isSymlink ? statOf(join(this.location, name)) : entry;
        if (target === undefined || target.isFile) files.push(name);
        else if (target.isDirectory) folders.push(this.#child(entry));
      }
    } catch (error) {
      if (!isSystemError(error)) throw error;
      const reason = describeSystemError(error);
      return this.#listing = { files: [], folders: [], error: reason };
    }
    folders.sort((a, b) => a.name < b.name ? -1 : 1);
    return this.#listing = { files: files.sort(), folders };
  }

  #child({ name, isSymlink }: Deno.DirEntry): Folder {
    const location = join(this.location, name);
    const real = isSymlink
      ? Deno.realPathSync(location)
      : join(this.real, name);
    return new Folder(location, name, real);
  }
}

function findInAnyCase(location: string): Folder | undefined {
  const exact = Folder.at(location);
  if (exact || dirname(location) === location) return exact;
  const name = basename(location);
  const { folders = [] } = findInAnyCase(dirname(location)) ?? {};
  return folders.find((folder) => folder.name === name) ??
    folders.find((folder) => folder.name.toLowerCase() === name.toLowerCase());
}

/** A location and the folders that hold it, nearest first. */
export function* upwardFrom(location: string): Generator<string> {
  for (let below; location !== below; location = dirname(below = location)) {
    yield location;
  }
}
