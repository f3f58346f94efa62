import { join } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { describeSystemError, statOf } from "./disk.ts";
import { entriesOf, ownLocationOf, type WatchedFolder } from "./watch_plan.ts";

/** One save can be several events: a temporary file, a rename, a change of mode. */
const QUIET_MS = 4;
/** The pause that ends a change which looks half made. */
const PATIENT_MS = 150;
/** A stream of events, as from a checkout, is acted on at least this often. */
const LONGEST_WAIT_MS = 1000;

/** Stands for changes that the system did not list. */
export const ANYTHING = "";

/** Folders, and which of the locations that change in them are of interest. */
export interface Lookout {
  folders: WatchedFolder[];
  matters(location: string): boolean;
}

/** Gathers the locations that change in a set of folders, as `ownLocationOf` gives them. */
export class FileWatcher {
  #lasting?: Subscription;
  #key?: string;
  #changed = new Set<string>();
  #wake?: () => void;
  #lastEventAt = 0;
  #isClosed = false;

  /** Watches these folders and no others. Tells whether it had to start afresh. */
  async watch(lookout: Lookout): Promise<boolean> {
    // A folder that is deleted and made again is another one to the system.
    const key = lookout.folders.map(({ location, isRecursive }) => {
      const info = statOf(location);
      return [location, isRecursive, info?.ino, Number(info?.birthtime)];
    }).join("\n");
    if (key === this.#key) {
      this.#lasting!.matters = lookout.matters;
      return false;
    }
    this.#key = undefined;
    // Deno's watchers share what they watch, so closing one can blind another.
    await this.#lasting?.close();
    if (this.#isClosed) return false;
    this.#lasting = new Subscription(lookout.matters, this.#add);
    for (const folder of lookout.folders) this.#lasting.open(folder);
    this.#key = key;
    return true;
  }

  /**
   * Waits for changes and for a pause after them. Gives nothing once closed.
   *
   * @param meanwhile Is watched only during the wait, and a change in it is `ANYTHING`.
   * @param isHalfMade Whether a change to this location calls for a longer pause.
   */
  async next(
    meanwhile: Lookout,
    isHalfMade: (location: string) => boolean,
  ): Promise<Set<string> | undefined> {
    const passing = new Subscription(
      meanwhile.matters,
      () => this.#add(ANYTHING),
    );
    try {
      if (this.#changed.size === 0 && !this.#isClosed) {
        for (const folder of meanwhile.folders) {
          if (!this.#lasting?.has(folder.location)) passing.open(folder);
        }
        await new Promise<void>((resolve) => this.#wake = resolve);
      }
      await this.#pause(isHalfMade);
    } finally {
      await passing.close();
    }
    const changed = this.#changed;
    this.#changed = new Set();
    // The system may not follow a folder that is new, moved or newly readable.
    const isFolder = (location: string) =>
      location === ANYTHING || statOf(location)?.isDirectory;
    if ([...changed].some(isFolder)) this.#key = undefined;
    return this.#isClosed ? undefined : changed;
  }

  /** Ends any wait at once. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#wake?.();
    await this.#lasting?.close();
  }

  async #pause(isHalfMade: (location: string) => boolean): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (!this.#isClosed && performance.now() < deadline) {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      if (this.#lastEventAt > start) continue;
      if (start - this.#lastEventAt >= PATIENT_MS) return;
      const changed = [...this.#changed];
      if (!changed.some((at) => at === ANYTHING || isHalfMade(at))) return;
    }
  }

  readonly #add = (location: string): void => {
    this.#changed.add(location);
    this.#lastEventAt = performance.now();
    this.#wake?.();
  };
}

/** The system's watchers of some folders, which are closed together. */
class Subscription {
  readonly #watchers = new Map<Deno.FsWatcher, Promise<void>>();
  readonly #locations = new Set<string>();
  #closing?: Promise<unknown>;

  constructor(
    public matters: Lookout["matters"],
    private readonly onChange: (location: string) => void,
  ) {}

  has(location: string): boolean {
    return this.#locations.has(location);
  }

  /** A folder that cannot be read is left out: its parent tells when it can be. */
  open({ location, isRecursive }: WatchedFolder): void {
    try {
      const watcher = Deno.watchFs(location, { recursive: isRecursive });
      this.#watchers.set(watcher, this.#listen(watcher));
      this.#locations.add(location);
    } catch (error) {
      const entries = entriesOf(location);
      if (entries === undefined) return;
      if (!isRecursive) {
        const reason = describeSystemError(error as Error);
        throw new RunError(`Cannot watch ${location}: ${reason}`);
      }
      // One unreadable folder makes the system refuse the whole tree.
      this.open({ location, isRecursive: false });
      for (const { name } of entries.filter((entry) => entry.isDirectory)) {
        this.open({ location: join(location, name), isRecursive });
      }
    }
  }

  /** Deno lets go of a folder only once its watcher's last read has ended. */
  close(): Promise<unknown> {
    return this.#closing ??= Promise.all(
      Array.from(this.#watchers, ([watcher, listening]) => {
        watcher.close();
        return listening;
      }),
    );
  }

  async #listen(watcher: Deno.FsWatcher): Promise<void> {
    try {
      for await (const { kind, paths, flag } of watcher) {
        if (flag === "rescan") this.onChange(ANYTHING);
        if (kind === "access") continue;
        for (const location of paths.map(ownLocationOf)) {
          if (this.matters(location)) this.onChange(location);
        }
      }
    } catch {
      this.onChange(ANYTHING);
    }
  }
}
