// What a watch looks at, and what a change there means for the next bake.
import { basename, join, resolve, sep } from "node:path";
import { supportingFilesOf } from "../incremental/world.ts";
import { contentSourcesOf } from "../loading/load_game.ts";
import { CONFIG_NAME } from "../project/config.ts";
import {
  absoluteOf,
  entryAt,
  isWithin,
  realLocationOf,
} from "../project/disk.ts";
import { ANYTHING, type Lookout } from "../project/file_watcher.ts";
import type { Project } from "../project/project.ts";
import { planWatch, type WatchedFolder } from "../project/watch_plan.ts";
import { extensionOf } from "../syntax/paths.ts";

/** What Vim, Emacs, `sed -i`, JetBrains' editors and others put beside a file that they save. */
const SCRATCH_NAME = /^(?:4913|sed\w{6}|#.*#)$|(?:~|___jb_\w+___|\.tmp)$/;

/** A project's sources as they were when it was opened. */
export class WatchedProject implements Lookout {
  readonly folders: WatchedFolder[];
  readonly #entries: Set<string>;
  /** The files that are read whatever their names are. */
  readonly #named: Set<string>;
  /** The project's locations of each prototype or map file, by its real one. */
  readonly #content: Map<string, string[]>;
  /** Absent if the project lies in it. */
  readonly #out?: string;

  constructor(readonly project: Project, out: string, config?: string) {
    const { root, packs } = project;
    const inputs = packs.flatMap(({ settings }) => settings.inputs);
    const inputsOf = (isFolder: boolean) =>
      inputs.filter(({ kind }) => (kind === "folder") === isFolder)
        .map(({ path }) => resolve(root, path));
    const trees = [...inputsOf(true), join(root, "Engine", "Source")];
    const files = [
      ...inputsOf(false),
      ...supportingFilesOf(project).map(({ location }) => location),
      join(root, project.file!),
      absoluteOf(config ?? join(root, CONFIG_NAME)),
    ];
    const plan = planWatch(root, { trees, files });
    [this.folders, this.#entries] = [plan.folders, plan.entries];
    this.#named = new Set(files.map(realLocationOf));
    this.#content = Map.groupBy(
      contentSourcesOf(project).flatMap(({ file }) =>
        file.member ? [] : file.location
      ),
      realLocationOf,
    );
    if (!isWithin(out, root)) this.#out = realLocationOf(out);
  }

  readonly matters = (location: string): boolean => {
    if (this.#named.has(location) || this.#content.has(location)) return true;
    return !/^[.~]/.test(basename(location)) &&
      !(this.#out !== undefined && isWithin(this.#out, location));
  };

  /** The packs' output folders, unless they lie among what is watched as sources. */
  get outputs(): Lookout {
    const out = this.#out;
    if (out === undefined) return { folders: [], matters: () => false };
    const packs = this.project.packs.map(({ name }) => join(out, name))
      .filter((folder) => isWithin(out, folder) && !this.#holdsSources(folder));
    return {
      folders: [
        { location: out, isRecursive: false },
        ...packs.map((location) => ({ location, isRecursive: true })),
      ],
      matters: (location) =>
        location === out || packs.some((pack) => isWithin(pack, location)),
    };
  }

  /** Some editors move a file away, or empty it, before they write it. */
  readonly isBeingSaved = (location: string): boolean =>
    this.#content.has(location) && !entryAt(location)?.size;

  /**
   * The prototype and map files that were edited, or `undefined` if anything else
   * that a bake reads may have changed.
   */
  editedContent(changed: Set<string>): Set<string> | undefined {
    const edited = new Set<string>();
    for (const location of changed) {
      if (location === ANYTHING) return undefined;
      const entry = entryAt(location), names = this.#content.get(location);
      if (names && entry?.isFile) names.forEach((name) => edited.add(name));
      else if (names || !this.#isScratch(location, entry)) return undefined;
    }
    return edited;
  }

  /** A file that came and went between two bakes, or an editor's own. */
  #isScratch(location: string, entry?: Deno.FileInfo): boolean {
    if (entry === undefined && !this.#entries.has(location)) return true;
    const { copiedExtensions, prototypeExtensions } = this.project.settings;
    const name = basename(location), extension = extensionOf(name);
    const isFile = entry?.isFile ?? !this.#wasFolder(location);
    return isFile && SCRATCH_NAME.test(name) && !this.#named.has(location) &&
      ![...copiedExtensions, ...prototypeExtensions].includes(extension);
  }

  #holdsSources(folder: string): boolean {
    return this.folders.some(({ location }) => isWithin(folder, location));
  }

  #wasFolder(location: string): boolean {
    return [...this.#entries].some((entry) => entry.startsWith(location + sep));
  }
}
