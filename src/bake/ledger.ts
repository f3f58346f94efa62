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

/** Prototype packs and maps, or all other outputs. Each stage of a bake has one kind. */
export type OutputKind = "content" | "files";

function kindOf(path: string): OutputKind {
  return /\.fo(?:pro|map)-bin-[a-z]+$/.test(path) ? "content" : "files";
}

/** The pack whose folder holds this output. */
export function packOf(path: string): string {
  return path.slice(0, path.indexOf("/"));
}

/** A pack's outputs of one kind. Most bakes never parse most of these. */
class Account {
  #marks?: Map<string, Mark>;

  /** @param stored Absent while `marks` have changes that it lacks. */
  constructor(public stored?: Uint8Array) {}

  /** By the outputs' paths. */
  get marks(): Map<string, Mark> {
    return this.#marks ??= new Map(
      this.stored && JSON.parse(new TextDecoder().decode(this.stored)),
    );
  }

  store(): Uint8Array {
    return this.stored ??= new TextEncoder().encode(
      JSON.stringify([...this.marks]),
    );
  }
}

export class Ledger {
  /** By the kind, a slash and the pack. The page has a blob for each of these names. */
  readonly #accounts: Map<string, Account>;
  #isDirty = false;

  constructor(
    private readonly root: string,
    private readonly cache: CacheFolder,
  ) {
    const page = cache.read<string[]>(LEDGER_PAGE);
    this.#accounts = new Map(
      page?.data.map((name, at) => [name, new Account(page.blobs[at])]),
    );
    // A bake that did not end may have written any of what it announced.
    for (const path of cache.readJournal()) this.enter(path, ANY_MARK);
  }

  /** Those that have an account of this kind. */
  packsWith(kind: OutputKind): string[] {
    return [...this.#accounts.keys()].filter((name) => name.startsWith(kind))
      .map((name) => name.slice(kind.length + 1));
  }

  pathsOf(kind: OutputKind, pack: string): string[] {
    return [...this.#accounts.get(`${kind}/${pack}`)?.marks.keys() ?? []];
  }

  digestOf(kind: OutputKind, pack: string): Digest {
    return digestOf(this.#account(kind, pack).store());
  }

  enter(path: string, mark: Mark): void {
    const account = this.#accountOf(path);
    if (account.marks.get(path) === mark) return;
    account.marks.set(path, mark);
    this.#touch(account);
  }

  forget(path: string): void {
    const account = this.#accountOf(path);
    if (account.marks.delete(path)) this.#touch(account);
  }

  /** Deletes an output, unless another file has taken its place; tells which. */
  remove(path: string): boolean {
    const mark = this.#accountOf(path).marks.get(path);
    const location = `${this.root}/${path}`;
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
      this.cache.write(LEDGER_PAGE, {
        data: [...this.#accounts.keys()],
        blobs: Array.from(
          this.#accounts.values(),
          (account) => account.store(),
        ),
      });
    }
    this.#isDirty = false;
    this.cache.clearJournal();
  }

  #accountOf(path: string): Account {
    return this.#account(kindOf(path), packOf(path));
  }

  #account(kind: OutputKind, pack: string): Account {
    const name = `${kind}/${pack}`;
    let account = this.#accounts.get(name);
    if (account === undefined) {
      this.#accounts.set(name, account = new Account());
    }
    return account;
  }

  #touch(account: Account): void {
    account.stored = undefined;
    this.#isDirty = true;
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
