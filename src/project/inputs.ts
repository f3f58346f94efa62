import { join, relative, resolve } from "node:path";
import type { Diagnostic, Location } from "../diagnostics/diagnostic.ts";
import { isWithin, nameWithin, statOf } from "./disk.ts";
import { upwardFrom } from "./folder.ts";
import { coverageOf, groupPaths } from "./path_groups.ts";

/** A folder that files are named from, and which of them were asked for. */
interface Base {
  root: string;
  covers(file: string): boolean;
}

/** The paths given to a command, which tell where its diagnostics' files are. */
export class Inputs {
  #bases?: Base[];
  readonly #locations = new Map<string, string>();

  /** @param root The folder that files are named from, if that is known. */
  constructor(private readonly paths: string[], root?: string) {
    if (root !== undefined) this.#bases = [{ root, covers: () => true }];
  }

  /** Where the file is that a diagnostic names. */
  locate(file: string): string {
    let location = this.#locations.get(file);
    if (location === undefined) {
      const bases = this.#allBases();
      const having = bases.filter(({ root }) => isPresent(resolve(root, file)));
      const base = having.find(({ covers }) => covers(file)) ?? having[0];
      location = resolve((base ?? bases[0]).root, file);
      this.#locations.set(file, location);
    }
    return location;
  }

  /** The diagnostic with files that open from the current folder. */
  fromHere(diagnostic: Diagnostic): Diagnostic {
    return this.#rename(diagnostic, pathFromHere);
  }

  /** The diagnostics with files named from the root of their repository. */
  fromRepository(diagnostics: Diagnostic[]): Diagnostic[] {
    const [{ root }] = this.#allBases();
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

  #allBases(): Base[] {
    return this.#bases ??= groupPaths(this.paths)
      .map((group) => ({ root: group.root, covers: coverageOf(group) }));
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
