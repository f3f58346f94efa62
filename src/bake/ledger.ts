// The outputs that fobake wrote, which are the only files that it ever deletes.
import { type Digest, digestFrom, digestOf } from "../core/digest.ts";
import { readIfPresent, statOf } from "../project/disk.ts";
import { writing } from "../project/rewrite.ts";
import { folderOf } from "../syntax/paths.ts";
import { type CacheFolder, LEDGER_PAGE } from "./cache_folder.ts";

/** Tells an output from a file that has taken its place, even in a copied folder. */
export type Mark = Digest;

/** Of an output that a killed bake may or may not have replaced. */
const ANY_MARK: Mark = -1;
const SAMPLE_BYTES = 1024;

/** A digest of the size and of both ends. All of every output would cost a tenth of a bake. */
export function markOf(bytes: Uint8Array): Mark {
  const start = digestOf(bytes.subarray(0, SAMPLE_BYTES));
  return digestFrom(
    start ^ Math.imul(digestOf(bytes.subarray(-SAMPLE_BYTES)), 3),
    bytes.length,
  );
}

export class Ledger {
  /** The mark of each output, by its path. */
  readonly #marks: Map<string, Mark>;
  #isDirty = false;

  constructor(
    private readonly root: string,
    private readonly cache: CacheFolder,
  ) {
    this.#marks = new Map(cache.read<[string, Mark][]>(LEDGER_PAGE)?.data);
    // A bake that did not end may have written any of what it announced.
    for (const path of cache.readJournal()) this.enter(path, ANY_MARK);
  }

  get paths(): Iterable<string> {
    return this.#marks.keys();
  }

  has(path: string): boolean {
    return this.#marks.has(path);
  }

  enter(path: string, mark: Mark): void {
    this.#isDirty ||= this.#marks.get(path) !== mark;
    this.#marks.set(path, mark);
  }

  forget(path: string): void {
    this.#isDirty = this.#marks.delete(path) || this.#isDirty;
  }

  /** Deletes an output, unless another file has taken its place; tells which. */
  remove(path: string): boolean {
    const mark = this.#marks.get(path), location = `${this.root}/${path}`;
    const bytes = statOf(location)?.isFile
      ? readIfPresent(location)
      : undefined;
    const isOurs = bytes !== undefined &&
      (mark === ANY_MARK || mark === markOf(bytes));
    if (isOurs) writing(location, () => Deno.removeSync(location));
    this.forget(path);
    this.#removeEmptyFolders(path);
    return isOurs;
  }

  /** Call when all that was announced has been entered, or withheld. */
  save(): void {
    if (this.#isDirty) {
      this.cache.write(LEDGER_PAGE, { data: [...this.#marks], blobs: [] });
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
