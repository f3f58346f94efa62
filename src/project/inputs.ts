import { dirname, join, relative, resolve } from "node:path";
import type { Diagnostic, Location } from "../diagnostics/diagnostic.ts";
import { isWithin, nameWithin, statOf } from "./disk.ts";
import { upwardFrom } from "./folder.ts";
import { findProject } from "./project.ts";

/** The paths given to a command, which tell where its diagnostics' files are. */
export class Inputs {
  #roots?: string[];
  readonly #locations = new Map<string, string>();

  /** @param root The folder that files are named from, if that is known. */
  constructor(readonly paths: string[], root?: string) {
    if (root !== undefined) this.#roots = [root];
  }

  /** The project's folder; without a project, the first folder given or the current one. */
  get root(): string {
    return this.#allRoots()[0];
  }

  /** Where the file is that a diagnostic names. */
  locate(file: string): string {
    let location = this.#locations.get(file);
    if (location === undefined) {
      const candidates = this.#allRoots().map((root) => resolve(root, file));
      const present = candidates.filter(isPresent);
      location = present.find((each) => this.#covers(each)) ?? present[0] ??
        candidates[0];
      this.#locations.set(file, location);
    }
    return location;
  }

  /** Whether the paths take in a project's file, which may lie outside its folder. */
  includes(root: string, file: string): boolean {
    return this.#covers(root) || this.#covers(resolve(root, file));
  }

  /** Whether a location is one of the paths or lies in one. */
  #covers(location: string): boolean {
    return this.paths.some((path) =>
      isWithin(/\.fomain$/i.test(path) ? dirname(path) : path, location)
    );
  }

  /** The diagnostic with files that open from the current folder. */
  fromHere(diagnostic: Diagnostic): Diagnostic {
    return this.#rename(diagnostic, pathFromHere);
  }

  /** The diagnostics with files named from the root of their repository. */
  fromRepository(diagnostics: Diagnostic[]): Diagnostic[] {
    const { root } = this;
    const repository = [...upwardFrom(root)]
      .find((folder) => statOf(join(folder, ".git"))) ??
      (isWithin(".", root) ? "." : root);
    return diagnostics.map((diagnostic) =>
      this.#rename(
        diagnostic,
        (location) => nameWithin(repository, location) || ".",
      )
    );
  }

  #rename(
    diagnostic: Diagnostic,
    nameOf: (location: string) => string,
  ): Diagnostic {
    const { project, notes } = diagnostic;
    const renamed = <T extends Location>(place: T): T => ({
      ...place,
      file: nameOf(
        project ? resolve(project, place.file) : this.locate(place.file),
      ),
    });
    return { ...renamed(diagnostic), notes: notes?.map(renamed) };
  }

  /** Files in no project are named from the current folder, or one that holds them. */
  #allRoots(): string[] {
    return this.#roots ??= [
      ...new Set(this.paths.flatMap((path) => {
        const mainFile = findProject(path), location = resolve(path);
        if (mainFile) return [dirname(mainFile)];
        const own = statOf(location)?.isDirectory ? [location] : [];
        return [...own, Deno.cwd(), ...upwardFrom(dirname(location))];
      })),
    ];
  }
}

/** The shorter of a location's relative and absolute paths. */
export function pathFromHere(location: string): string {
  const path = relative(Deno.cwd(), location) || ".";
  return path.length <= location.length ? path : location;
}

/** Whether it is on disk, or would be a member of an archive that is. */
function isPresent(location: string): boolean {
  return statOf(location) !== undefined ||
    [...upwardFrom(location)].some((holder) => statOf(holder)?.isFile);
}
