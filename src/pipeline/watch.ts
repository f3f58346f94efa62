import { basename, dirname, resolve } from "node:path";
import type { Destination } from "../bake/destination.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { isSystemError, isWithin, statOf } from "../project/disk.ts";
import {
  ANYTHING,
  FileWatcher,
  type WatchedFolder,
} from "../project/file_watcher.ts";
import { openProjectAt, type Project } from "../project/project.ts";
import { bakeInto, type BakeOptions, destinationOf } from "./bake.ts";
import { contentSourcesOf } from "./load_game.ts";
import type { Report } from "./report.ts";
import type { Memory } from "./run_project.ts";
import { supportingFilesOf } from "./world.ts";

export interface WatchOptions extends BakeOptions {
  /** Ends the watch. */
  signal?: AbortSignal;
}

/** One bake of a watch, or why it could not be made. */
export type WatchUpdate = {
  /** Of the whole project. */
  report: Report;
  /** The findings that the bake before did not have, and those that it had. */
  added: Diagnostic[];
  resolved: Diagnostic[];
  /** Paths inside the output folder. */
  written: string[];
  removed: string[];
  ms: number;
} | { failure: string };

/**
 * Bakes the project, and again whenever that would change its outputs or findings.
 * After the first bake, a failure is an update too, and the watch goes on.
 *
 * @throws {RunError} If the first bake fails.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const out = Deno.makeTempDirSync();
 * for await (const update of watch("examples/outpost", { out })) {
 *   assert.ok("written" in update && update.written.length === 30);
 *   break;
 * }
 * Deno.removeSync(out, { recursive: true });
 * ```
 */
export async function* watch(
  path: string,
  options: WatchOptions = {},
): AsyncGenerator<WatchUpdate> {
  const session = new Session(path, options);
  const stop = () => session.watcher.close();
  options.signal?.addEventListener("abort", stop);
  try {
    let changed: Set<string> | undefined = new Set([ANYTHING]);
    for (
      ;
      changed && !options.signal?.aborted;
      changed = await session.watcher.next()
    ) {
      try {
        const update = await session.bake(changed);
        if (update) yield update;
        session.settle();
      } catch (error) {
        const isForeseen = error instanceof RunError || isSystemError(error);
        if (!isForeseen || !session.hasBaked) throw error;
        yield { failure: error.message };
      }
    }
  } finally {
    options.signal?.removeEventListener("abort", stop);
    stop();
    session.settle();
  }
}

/** Keeps a project loaded between bakes. */
class Session {
  readonly watcher = new FileWatcher((location) => this.#isIgnored(location));
  #project?: Project;
  #out?: Destination;
  #memory: Memory = {};
  /** The locations of the prototype and map files. */
  #content = new Set<string>();
  #diagnostics?: Diagnostic[];
  #isUnsettled = false;
  #hasFailed = false;

  constructor(
    private readonly path: string,
    private readonly options: WatchOptions,
  ) {}

  get hasBaked(): boolean {
    return this.#diagnostics !== undefined;
  }

  /** Gives nothing if nothing has come of the changes. */
  async bake(changed: Set<string>): Promise<WatchUpdate | undefined> {
    const start = performance.now();
    const isNews = this.#hasFailed || !this.hasBaked;
    const suspects = isNews ? undefined : this.#editedContent(changed);
    this.#hasFailed = true;
    if (suspects === undefined) await this.#reopen();
    const out = this.#out!, force = this.options.force && !this.hasBaked;
    const options = { ...this.options, force, memory: this.#memory, suspects };
    const report = await bakeInto(out, this.#project!, options);
    [this.#hasFailed, this.#isUnsettled] = [false, true];

    const before = this.#diagnostics ?? [];
    this.#diagnostics = report.diagnostics;
    const lists = {
      added: without(report.diagnostics, before),
      resolved: without(before, report.diagnostics),
      written: out.entries.filter(({ state }) => state === "written").map((
        { path },
      ) => path),
      removed: out.removed,
    };
    const hasChanges = Object.values(lists).some(({ length }) => length > 0);
    return isNews || hasChanges
      ? { report, ...lists, ms: performance.now() - start }
      : undefined;
  }

  /** Saves the cache. It comes after an update is given, which need not wait for it. */
  settle(): void {
    if (!this.#isUnsettled) return;
    this.#isUnsettled = false;
    this.#out!.end(true);
  }

  /** The changed files, if all are prototypes or maps that were there and still are. */
  #editedContent(changed: Set<string>): Set<string> | undefined {
    const edited = new Set<string>();
    for (const location of changed) {
      const isThere = statOf(location)?.isFile;
      if (this.#content.has(location) && isThere) edited.add(location);
      else if (!this.#isLeftover(location, changed)) return undefined;
    }
    return edited;
  }

  /** An editor's temporary file: gone already, and named after a file that it saved. */
  #isLeftover(location: string, changed: Set<string>): boolean {
    return location !== ANYTHING && !this.#content.has(location) &&
      !statOf(location) &&
      [...changed].some((saved) =>
        this.#content.has(saved) && location.startsWith(saved)
      );
  }

  async #reopen(): Promise<void> {
    let project;
    // What changes between listing a folder and watching it would be missed.
    do project = await openProjectAt(this.path, {
      ...this.options,
      baking: true,
    }); while (this.watcher.watch(foldersOf(project, this.options.config)));
    const out = destinationOf(project, this.options.out);
    if (out.root !== this.#out?.root) this.#out = out;
    this.#project = project;
    this.#memory = {};
    this.#content = new Set(
      contentSourcesOf(project).filter(({ file }) => !file.member).map((
        { file },
      ) => file.location),
    );
  }

  #isIgnored(location: string): boolean {
    const isHidden = /^[.~]/.test(basename(location)) &&
      location !== this.options.config;
    const root = this.#out?.root, project = this.#project?.root ?? "";
    return isHidden ||
      (root !== undefined && isWithin(root, location) &&
        !isWithin(root, project));
  }
}

function foldersOf(project: Project, config?: string): WatchedFolder[] {
  const { root, packs } = project;
  const inputs = packs.flatMap(({ settings }) => settings.inputs);
  const trees = inputs.filter(({ kind }) => kind === "folder").map(({ path }) =>
    resolve(root, path)
  );
  const files = [
    ...inputs.map(({ path }) => resolve(root, path)),
    ...supportingFilesOf(project).map(({ location }) => location),
    ...config ? [resolve(config)] : [],
  ];
  // The nearest folder that exists tells when an absent one is made.
  const holders = [root, ...new Set(files.map(dirname))].map((folder) => {
    while (!statOf(folder) && folder !== dirname(folder)) {
      folder = dirname(folder);
    }
    return folder;
  }).filter((folder) => !trees.some((tree) => isWithin(tree, folder)));
  return [
    ...trees.map((location) => ({ location, isRecursive: true })),
    ...holders.map((location) => ({ location, isRecursive: false })),
  ];
}

/** A finding is the same one after its line has moved. */
function without(these: Diagnostic[], those: Diagnostic[]): Diagnostic[] {
  const keyOf = ({ rule, severity, file, message }: Diagnostic) =>
    [rule, severity, file, message].join("\0");
  const left = Map.groupBy(those, keyOf);
  return these.filter((diagnostic) => !left.get(keyOf(diagnostic))?.pop());
}
