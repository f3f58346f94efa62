import { resolve } from "node:path";
import { InputError } from "../diagnostics/input_error.ts";
import { extensionOf, withoutExtension } from "../syntax/paths.ts";
import { ARCHIVE_EXTENSIONS, listArchive } from "./archives/archive.ts";
import {
  listFolder,
  nameWithin,
  reading,
  type SourceFile,
  statOf,
} from "./disk.ts";
import { matcherOf } from "./pack_patterns.ts";
import type { PackInput, PackSettings } from "./settings.ts";

/** Why a name that an incomplete pack lacks is not checked. */
export const ABSENT_INPUT = "an input that may hold them is absent";

/** What one folder or archive holds. */
export interface InputListing {
  /** As diagnostics name it. */
  name: string;
  files: SourceFile[];
  /** Why it could not be listed. */
  error?: InputError;
  /** What the engine does with this archive, if it does not read it rightly. */
  misread?: string;
}

/** Lists each folder and archive once, however many packs have it. */
export class InputLister {
  readonly #listings = new Map<string, InputListing>();

  /** @param bakeOutput Is left out of a folder that holds it. */
  constructor(
    private readonly root: string,
    private readonly bakeOutput: string,
  ) {}

  /** Where an input is on disk, unless it is absent. */
  locate({ kind, path }: PackInput): string | undefined {
    const location = resolve(this.root, path);
    if (kind === "folder") {
      return statOf(location)?.isDirectory ? location : undefined;
    }
    const stem = resolve(this.root, withoutExtension(path));
    return [
      ...ARCHIVE_EXTENSIONS.map((ending) => `${stem}.${ending}`),
      location,
    ]
      .find((candidate) =>
        ARCHIVE_EXTENSIONS.includes(extensionOf(candidate)) &&
        statOf(candidate)?.isFile
      );
  }

  list(kind: PackInput["kind"], location: string): InputListing {
    let listing = this.#listings.get(location);
    if (listing === undefined) {
      const name = nameWithin(this.root, location);
      try {
        listing = reading(() =>
          kind === "folder"
            ? { name, files: listFolder(this.root, location, this.bakeOutput) }
            : listMembers(name, location)
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        listing = { name, files: [], error };
      }
      this.#listings.set(location, listing);
    }
    return listing;
  }
}

function listMembers(name: string, location: string): InputListing {
  const { members, misread } = listArchive(location);
  const files: SourceFile[] = [], prefix = `${name}/`;
  members.forEach((listed) => {
    const path = listed[0].replaceAll("\\", "/"), member = listed[1];
    if (path.endsWith("/")) return;
    files.push({ path, name: prefix + path, location, member });
  });
  return { name, files, misread };
}

/** A resource pack and its files, which are listed when first asked for. */
export class Pack {
  /** The inputs that are not on disk. */
  readonly absent: PackInput[] = [];
  readonly #present: [PackInput["kind"], string][] = [];
  #files?: Map<string, SourceFile>;

  constructor(
    readonly settings: PackSettings,
    private readonly lister: InputLister,
  ) {
    for (const input of settings.inputs) {
      const location = lister.locate(input);
      if (location === undefined) this.absent.push(input);
      else this.#present.push([input.kind, location]);
    }
  }

  get name(): string {
    return this.settings.name;
  }

  has(baker: string): boolean {
    return this.settings.bakers.includes(baker);
  }

  /** Whether it has prototypes or maps to bake. */
  get hasContent(): boolean {
    return this.has("Proto") || this.has("Map");
  }

  get listings(): InputListing[] {
    return this.#present.map((input) => this.lister.list(...input));
  }

  /** Whether every input is there and could be listed. */
  get isComplete(): boolean {
    return this.absent.length === 0 &&
      !this.listings.some(({ error }) => error);
  }

  /** By resource path. */
  get files(): Map<string, SourceFile> {
    if (this.#files) return this.#files;
    const { include, exclude } = this.settings;
    const isIncluded = include.length > 0 ? matcherOf(include) : () => true;
    const isExcluded = exclude.length > 0 ? matcherOf(exclude) : () => false;
    const byPath = this.#files = new Map();
    for (const { files } of this.listings) {
      files.forEach((file) => {
        const { path } = file;
        if (isIncluded(path) && !isExcluded(path)) byPath.set(path, file);
      });
    }
    return byPath;
  }

  filesEndingIn(extensions: string[]): SourceFile[] {
    return [...this.files.values()]
      .filter(({ path }) => extensions.includes(extensionOf(path)));
  }
}
