// The outputs that fobake wrote, which are the only files that it ever deletes.
import { statOf } from "../project/disk.ts";
import { writing } from "../project/rewrite.ts";
import { folderOf } from "../syntax/paths.ts";
import { type CacheFolder, LEDGER_PAGE } from "./cache_folder.ts";

/** The size of an output that was about to be written. */
const ANY_SIZE = -1;

export class Ledger {
  /** The size of each output, by its path. */
  readonly #sizes: Map<string, number>;
  #isDirty = false;

  constructor(
    private readonly root: string,
    private readonly cache: CacheFolder,
  ) {
    this.#sizes = new Map(cache.read<[string, number][]>(LEDGER_PAGE)?.data);
    // A bake that did not end may have written any of what it announced.
    for (const path of cache.readJournal()) this.enter(path, ANY_SIZE);
  }

  get paths(): Iterable<string> {
    return this.#sizes.keys();
  }

  enter(path: string, size: number): void {
    this.#isDirty ||= this.#sizes.get(path) !== size;
    this.#sizes.set(path, size);
  }

  forget(path: string): void {
    this.#isDirty = this.#sizes.delete(path) || this.#isDirty;
  }

  /** Deletes an output, unless another file has taken its place; tells which. */
  remove(path: string): boolean {
    const size = this.#sizes.get(path), location = `${this.root}/${path}`;
    const info = statOf(location);
    const isOurs = info?.isFile && (size === ANY_SIZE || size === info.size);
    if (isOurs) writing(location, () => Deno.removeSync(location));
    this.forget(path);
    this.#removeEmptyFolders(path);
    return isOurs === true;
  }

  /** Call when all that was announced has been entered, or withheld. */
  save(): void {
    if (this.#isDirty) {
      this.cache.write(LEDGER_PAGE, { data: [...this.#sizes], blobs: [] });
    }
    this.#isDirty = false;
    this.cache.clearJournal();
  }

  #removeEmptyFolders(path: string): void {
    try {
      while ((path = folderOf(path).slice(0, -1)) !== "") {
        if (!Deno.lstatSync(`${this.root}/${path}`).isDirectory) return;
        Deno.removeSync(`${this.root}/${path}`);
      }
    } catch {
      // The first folder that holds anything ends the climb.
    }
  }
}
