import type { Destination } from "../bake/destination.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { bakeInto, type BakeOptions, destinationOf } from "../pipeline/bake.ts";
import type { Report } from "../pipeline/report.ts";
import type { Memory } from "../pipeline/run_project.ts";
import { isSystemError } from "../project/disk.ts";
import { ANYTHING, FileWatcher } from "../project/file_watcher.ts";
import { openProjectAt } from "../project/project.ts";
import { WatchedProject } from "./watched_project.ts";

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
      changed = await session.nextChanges()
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
    await stop();
    session.settle();
  }
}

/** Keeps a project loaded between bakes. */
class Session {
  readonly watcher = new FileWatcher();
  #sources?: WatchedProject;
  #out?: Destination;
  #memory: Memory = {};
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
    const suspects = isNews ? undefined : this.#sources!.editedContent(changed);
    if (suspects?.size === 0) return undefined;
    this.#hasFailed = true;
    if (suspects === undefined) await this.#reopen();
    const out = this.#out!, force = this.options.force && !this.hasBaked;
    const options = { ...this.options, force, memory: this.#memory, suspects };
    const report = await bakeInto(out, this.#sources!.project, options);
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

  /** Outputs are watched only between bakes, when no change to them is this watch's own. */
  nextChanges(): Promise<Set<string> | undefined> {
    const { outputs, isBeingSaved } = this.#sources!;
    return this.watcher.next(outputs, isBeingSaved);
  }

  async #reopen(): Promise<void> {
    const { path, options } = this;
    // What changes between listing a folder and watching it would be missed.
    do {
      const project = await openProjectAt(path, { ...options, baking: true });
      const out = destinationOf(project, options.out);
      if (out.root !== this.#out?.root) this.#out = out;
      this.#sources = new WatchedProject(project, out.root, options.config);
    } while (await this.watcher.watch(this.#sources));
    this.#memory = {};
  }
}

/** A finding is the same one after its line has moved. */
function without(these: Diagnostic[], those: Diagnostic[]): Diagnostic[] {
  const keyOf = ({ rule, severity, file, message }: Diagnostic) =>
    [rule, severity, file, message].join("\0");
  const left = Map.groupBy(those, keyOf);
  return these.filter((diagnostic) => !left.get(keyOf(diagnostic))?.pop());
}
