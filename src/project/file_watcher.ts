import { isWithin, realLocationOf, statOf } from "./disk.ts";

/** A folder to watch: all below it, or only its own entries. */
export interface WatchedFolder {
  location: string;
  isRecursive: boolean;
}

/** One save can be several events: a temporary file, a rename, a change of mode. */
const QUIET_MS = 4;
/** A stream of events, as from a checkout, is acted on at least this often. */
const LONGEST_WAIT_MS = 1000;

/** Stands for changes that the system did not list. */
export const ANYTHING = "";

/** Gathers the locations that change in a set of folders. */
export class FileWatcher {
  readonly #watchers = new Map<string, Deno.FsWatcher>();
  #changed = new Set<string>();
  #wake?: () => void;
  #events = 0;
  #isClosed = false;

  constructor(private readonly isIgnored: (location: string) => boolean) {}

  /** Watches these folders and no others. Tells whether any is new. */
  watch(folders: WatchedFolder[]): boolean {
    const wanted = new Map<string, WatchedFolder>();
    for (const folder of folders) {
      const info = statOf(folder.location);
      // A folder that is deleted and made again is another one to the system.
      const key = `${folder.isRecursive} ${info?.ino} ${
        Number(info?.birthtime)
      } ${folder.location}`;
      if (info?.isDirectory) wanted.set(key, folder);
    }
    for (const [key, watcher] of this.#watchers) {
      if (wanted.has(key)) continue;
      watcher.close();
      this.#watchers.delete(key);
    }
    const added = [...wanted].filter(([key]) => !this.#watchers.has(key));
    for (const [key, { location, isRecursive }] of added) {
      const real = realLocationOf(location);
      const watcher = Deno.watchFs(real, { recursive: isRecursive });
      this.#watchers.set(key, watcher);
      this.#listen(watcher, real, location);
    }
    return added.length > 0;
  }

  /** Waits for changes and for a pause after them. Gives nothing once closed. */
  async next(): Promise<Set<string> | undefined> {
    if (this.#changed.size === 0 && !this.#isClosed) {
      await new Promise<void>((resolve) => this.#wake = resolve);
    }
    const deadline = performance.now() + LONGEST_WAIT_MS;
    for (
      let seen = -1;
      seen !== this.#events && performance.now() < deadline;
    ) {
      seen = this.#events;
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    }
    const changed = this.#changed;
    this.#changed = new Set();
    return this.#isClosed ? undefined : changed;
  }

  close(): void {
    this.#isClosed = true;
    this.watch([]);
    this.#wake?.();
  }

  /** Events name real locations, and the project may know a folder by a link. */
  async #listen(
    watcher: Deno.FsWatcher,
    real: string,
    known: string,
  ): Promise<void> {
    try {
      for await (const { kind, paths, flag } of watcher) {
        if (flag === "rescan") this.#add(ANYTHING);
        for (const path of kind === "access" ? [] : paths) {
          const location = isWithin(real, path)
            ? known + path.slice(real.length)
            : path;
          if (!this.isIgnored(location)) this.#add(location);
        }
      }
    } catch {
      this.#add(ANYTHING);
    }
  }

  #add(location: string): void {
    this.#changed.add(location);
    this.#events++;
    this.#wake?.();
  }
}
