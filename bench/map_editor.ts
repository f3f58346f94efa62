import { contentSourcesOf } from "../src/loading/load_game.ts";
import type { Project } from "../src/project/project.ts";

const FIRST_ID = /^(\$Id\s*=\s*)\d+/m;

/** Changes the project's largest map in a way that changes its output. `using` undoes it. */
export class MapEditor implements Disposable {
  readonly location: string;
  readonly #original: string;
  #edits = 0;

  constructor(project: Project) {
    const sizeOf = (location: string) => Deno.statSync(location).size;
    this.location = contentSourcesOf(project)
      .filter(({ mapPacks, file }) => mapPacks.length > 0 && !file.member)
      .map(({ file }) => file.location)
      .reduce((a, b) => sizeOf(a) >= sizeOf(b) ? a : b);
    this.#original = Deno.readTextFileSync(this.location);
  }

  /** Gives the last placement, which owns nothing, an id that it has not had. */
  edit(): void {
    const split = this.#original.lastIndexOf("\n$Id");
    const id = 9_000_000_000 + this.#edits++;
    const last = this.#original.slice(split).replace(
      FIRST_ID,
      (_, key) => key + id,
    );
    Deno.writeTextFileSync(
      this.location,
      this.#original.slice(0, split) + last,
    );
  }

  [Symbol.dispose](): void {
    Deno.writeTextFileSync(this.location, this.#original);
  }
}

/** Files changed in the last second are judged by their contents, which is slower. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1100));
}
