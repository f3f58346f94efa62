import type { Digest } from "../core/digest.ts";
import { entryAt, isWithin, realLocationOf, statOf } from "../project/disk.ts";
import { moveOver, writing } from "../project/rewrite.ts";
import { folderOf, isPlainPath } from "../syntax/paths.ts";
import { CacheFolder } from "./cache_folder.ts";
import { Ledger, type OutputKind } from "./ledger.ts";
import {
  OutputFolder,
  type OutputSettings,
  type Placed,
  type Receipt,
} from "./output_folder.ts";
import type { Page } from "./page.ts";
import { stampOf } from "./stamp.ts";

/** One output of a run, and what became of it. */
export interface OutputEntry {
  /** Inside the output folder. */
  path: string;
  kind: "sprite" | "copy" | "index" | "prototypes" | "map";
  /** What it is made from, as diagnostics name it. */
  source: string;
  state: Placed["state"] | "withheld";
  /** The right bytes of a prototype pack that a comparison finds different. */
  expected?: Uint8Array;
}

/** How many outputs are in each state. */
export type Tally = Record<OutputEntry["state"], number>;

export function tallyOf(entries: OutputEntry[]): Tally {
  const tally = { written: 0, same: 0, withheld: 0, differs: 0, absent: 0 };
  for (const { state } of entries) tally[state]++;
  return tally;
}

/** A bake's output folder with its cache. It may serve several runs, one at a time. */
export class Destination {
  readonly cache: CacheFolder;
  /** What the present run has done, but for packs that it found untouched. */
  entries: OutputEntry[] = [];
  removed: string[] = [];
  folder!: OutputFolder;
  /** Absent in a comparison. */
  #ledger?: Ledger;
  #pages = new Map<string, Page<unknown> | undefined>();
  readonly #unsaved = new Set<string>();
  readonly #escapes = new Map<string, boolean>();
  #realRoot = "";
  #revision?: string;

  constructor(readonly root: string, owner: string) {
    this.cache = new CacheFolder(root, owner);
  }

  get mode(): OutputSettings["mode"] {
    return this.folder.settings.mode;
  }

  /** Starts a run. Tells whether no other bake has come since this one's last. */
  async begin(
    mode: OutputSettings["mode"],
    onWait: () => void,
  ): Promise<boolean> {
    const { root, cache } = this;
    this.folder = new OutputFolder({
      root,
      mode,
      staging: cache.staging,
      newPacks: [],
    });
    [this.entries, this.removed] = [[], []];
    this.#escapes.clear();
    this.#realRoot = realLocationOf(root);
    if (mode === "compare") return false;
    await cache.acquire(onWait);
    if (this.#revision !== undefined && cache.revision === this.#revision) {
      return true;
    }
    this.#pages = new Map();
    this.#ledger = new Ledger(root, cache);
    return false;
  }

  /** Ends a run, and saves what is still unsaved unless it failed. */
  end(hasSucceeded: boolean): void {
    this.#revision = undefined;
    try {
      if (!hasSucceeded || this.#ledger === undefined) return;
      this.#ledger.save();
      this.savePages();
      this.#revision = this.cache.revision;
    } finally {
      this.#unsaved.clear();
      this.cache.release();
    }
  }

  /** What an earlier run kept under this name. */
  page<Data>(name: string): Page<Data> | undefined {
    if (!this.#pages.has(name)) this.#pages.set(name, this.cache.read(name));
    return this.#pages.get(name) as Page<Data> | undefined;
  }

  keepPage(name: string, page: Page<unknown>): void {
    this.#pages.set(name, page);
    this.#unsaved.add(name);
  }

  /** Saves the pages kept so far, but not the ledger. They hold even if the run fails. */
  savePages(): void {
    if (this.mode === "compare") return;
    for (const name of this.#unsaved) {
      this.cache.write(name, this.#pages.get(name)!);
    }
    this.#unsaved.clear();
  }

  /** Call before writing, so that a bake that is killed leaves nothing unlisted. */
  announce(paths: string[]): void {
    if (this.#ledger && paths.length > 0) this.cache.extendJournal(paths);
  }

  /** @param receipt Absent for an output that was withheld. */
  enter(entry: OutputEntry, receipt?: Receipt): void {
    this.entries.push(entry);
    if (receipt) this.#ledger?.enter(entry.path, receipt[0]);
  }

  /** Changes with what the ledger has of a pack's sprites and copies. */
  digestOfLedger(pack: string): Digest | undefined {
    return this.#ledger?.digestOf("files", pack);
  }

  /** Call before writing any of these packs; `folder.publish` ends the writing. */
  expect(packs: string[]): void {
    const there = packs.map((pack) => entryAt(`${this.root}/${pack}`));
    // One pack's folder may be a link to another's, which must then exist.
    if (!this.#ledger || there.some((entry) => entry?.isSymlink)) return;
    this.folder.settings.newPacks = packs.filter((_, at) => !there[at]);
  }

  /** Whether a link among the folders of this output leads out of the root. */
  escapes(path: string): boolean {
    const folder = folderOf(path);
    let escapes = this.#escapes.get(folder);
    if (escapes === undefined) {
      const real = realLocationOf(`${this.root}/${folder}`);
      escapes = !isWithin(this.#realRoot, real);
      this.#escapes.set(folder, escapes);
    }
    return escapes;
  }

  /** The packs into which earlier bakes may have written outputs of this kind. */
  packsWith(kind: OutputKind): string[] {
    return this.#ledger?.packsWith(kind) ?? [];
  }

  /** Deletes the outputs of earlier bakes in these packs, but for those `wanted`. */
  sweep(kind: OutputKind, packs: string[], wanted: string[] = []): void {
    const ledger = this.#ledger;
    if (ledger === undefined) return;
    const earlier = packs.flatMap((pack) => ledger.pathsOf(kind, pack));
    if (earlier.length === 0) return;
    const kept = new Set(wanted);
    const orphans = earlier.filter((path) =>
      !kept.has(path) && isPlainPath(path)
    );
    if (orphans.length === 0) return;
    const written = new Map(
      this.entries.map(({ path }) => [path.toLowerCase(), path]),
    );
    for (const path of orphans) {
      // Where letter case is ignored, a renamed source's new output is the old one.
      const namesake = written.get(path.toLowerCase());
      if (this.escapes(path)) ledger.forget(path);
      else if (namesake && this.#areOneFile(path, namesake)) {
        this.#respell(path, namesake);
        ledger.forget(path);
      } else if (ledger.remove(path)) this.removed.push(path);
    }
  }

  /** In two steps, since some systems take a rename that changes only case for none. */
  #respell(from: string, to: string): void {
    const { staging } = this.cache, location = `${this.root}/${to}`;
    writing(location, () => {
      Deno.mkdirSync(staging, { recursive: true });
      moveOver(`${this.root}/${from}`, `${staging}/respelled`);
      moveOver(`${staging}/respelled`, location);
    });
  }

  #areOneFile(a: string, b: string): boolean {
    const [first, second] = [a, b].map((path) =>
      statOf(`${this.root}/${path}`)
    );
    return first !== undefined && second !== undefined &&
      stampOf(first) === stampOf(second);
  }
}
